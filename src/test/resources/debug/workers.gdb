# -g -gcflags=-N workers.go
# without the script
break workers.go:15
break workers.go:22
run
#> main.work (id=21,
print long
#> len = 100000, cap = 100000, first = {0, 21, 42, 63,
print long.array[99999]
#> = 2099979
print nested
#> len = 2, cap = 2, first = {{array = *, len = 0, cap = 0}, {array = *, len = 1, cap = 1}}}
print self
#> = (main.loop) 0x
continue
print i
#> = 44
step
#> main.double (n=44) at *workers.go:28
finish
next
print twice
#> = 88
