break main.perimeter
break shapes.go:44
break shapes.go:47
break main.keep
break shapes.go:35
run
backtrace 2
print s.name
print s
print *s.corners.array@2
print s.next.name
next
next
info locals
next
next
print main.drawn
up
info locals
down
finish
continue
print size
whatis heat
continue
info args
print size
next
print size
continue
info args
step
step
continue
print best
print items
print items.array[0]
whatis items
continue
