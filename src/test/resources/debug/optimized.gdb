# -g --runtime=minimal shapes.go
# without the script
break shapes.go:27
run
backtrace
#> #0  *main.keep () at *shapes.go:27
#> #1  *main.main () at *shapes.go:50
print *main.kept
#> = 111
