# -g -gcflags=-N values.go
break values.go:42
break values.go:78
run
print text
#> = "héllo"
print numbers
#> = []int len 3 cap 8 = {0, 0, 7}
print none
#> = []int nil
print small
#> = map[string]main.point len 1 = {["p"] = {x = 1, y = 2}}
print many
#> = map[int]int len 1 = {[2999] = -2999}
print apart
#> = map[bool]main.large len 1 = {[true] = {0 <repeats 19 times>, 5}}
print queue
#> = chan string len 2 cap 2 closed = {"first", "second"}
print failure
#> = main.point = {{x = 3, y = 4}}
print success
#> = nil
print mixed
#> = {int = {1}, string = {"two"}, *main.point = {0x*}, map[string]main.point = {map[string]main.point len 1 = {["p"]
print *$dynamic(mixed.array[2])
#> = {x = 5, y = 6}
print main.shared
#> = {tags = []string len 2 cap 2 = {"a", "b"}, counts = map[main.name]int len 1 = {["one"] = 1}}
continue
info goroutines
#>  1 [running] main.main at *values.go:78
#>  [chan receive] main.receive at *values.go:48
#>  [chan receive] main.receive at *values.go:48
#>  [runnable] main.spin at *values.go:6
#>  [runnable] not started
goroutine all bt
#> main.main () at *values.go:78
#> main.receive (c=chan int len 0 cap 0, label="shallow") at *values.go:48
#> runtime.goexit
#> main.receive (c=chan int len 0 cap 0, label="deep")
#> main.descend (depth=0,
#> main.descend (depth=30,
#> runtime.goexit
#> main.spin (
#> not started
continue
#> finished
#> exited normally
