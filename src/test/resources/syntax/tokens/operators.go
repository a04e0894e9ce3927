a &^= b &^ c << d <= e <- f ... g := ~h
größe != '世' $ "goes on"
