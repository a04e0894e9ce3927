module example.com/surroundings

go 1.26
