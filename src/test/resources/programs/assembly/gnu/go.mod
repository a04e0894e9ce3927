module example.com/gnu

go 1.26
