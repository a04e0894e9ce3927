module example.com/pyjit

go 1.26
