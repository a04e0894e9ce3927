module example.com/compress

go 1.26
