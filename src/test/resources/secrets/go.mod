module secrets

go 1.26
