# -g -O0 --runtime=minimal shapes.go
# without the script
break main.perimeter
break shapes.go:44
break shapes.go:47
break main.keep
break shapes.go:35
run
backtrace
#> #0  main.perimeter (s=*, scale=10) at *shapes.go:17
#> #1  *main.main () at *shapes.go:42
print s
#> = {name = * "square", corners = {array = *, len = 2, cap = 2}, next = 0x
print *s.corners.array@2
#> = {{x = 1, y = 2}, {x = 3, y = 4}}
print s.next.name
#> "square"
next
#> 18*step := corner.x + corner.y
next
#> 19*total += step
print step
#> = 3
print corner
#> = {x = 1, y = 2}
print main.drawn
#> = 2
up
print heat
#> = 21.5
whatis heat
#> type = main.celsius
print ready
#> = true
print grid
#> = {7, 8, 9}

# An inner variable hides an outer one.
continue
print size
#> "hidden"

# A closure sees what it has captured.
continue
#> main.main.func1 (by=5)
print size
#> = 100
next
print size
#> = 111

# This parameter has moved to the heap.
continue
#> main.keep (n=111,
print label
#> "kept"

continue
#> main.largest[float64]
print items
#> len = 2, cap = 2, first = {1.5, 2.5}}
continue
#> exited normally
