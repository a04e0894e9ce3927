# -gcflags=-l --runtime=minimal shapes.go
break main.keep
run
backtrace
#> #0  * main.keep ()
#> #1  * main.main ()
