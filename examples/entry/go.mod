module example.com/entry

go 1.26
