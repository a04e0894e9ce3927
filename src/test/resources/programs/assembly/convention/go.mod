module example.com/convention

go 1.26
