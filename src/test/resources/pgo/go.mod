module example.test/guided

go 1.26
