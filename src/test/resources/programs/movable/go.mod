module example.com/movable

go 1.26
