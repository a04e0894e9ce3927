// What a profile makes the compiler guess must not change what a program does when the guess is wrong.
package main

import "example.test/guided/shapes"

//go:noinline
func measure(shape shapes.Shape, scale int) (int, string) {
	return shape.Measure(scale)
}

//go:noinline
func apply(f func(int) int, n int) int {
	return f(n)
}

func try(name string, work func()) {
	defer func() {
		println(name, recover().(error).Error())
	}()
	work()
}

func train() (sum int) {
	for i := range 100_000 {
		size, _ := measure(shapes.Square{Side: i}, 2)
		sum += shapes.Largest(size, 10) + apply(shapes.Double, i)
	}
	return sum
}

func main() {
	println(train())
	ring := new(shapes.Ring)
	for _, shape := range []shapes.Shape{ring, &shapes.Square{Side: 3}, struct{ shapes.Square }{}} {
		size, name := measure(shape, 7)
		println(size, name, ring.Calls)
	}
	println(apply(func(n int) int { return n + ring.Calls }, 1), shapes.Largest("a", shapes.Largest("a", "b")))
	try("no shape", func() { measure(nil, 1) })
	try("no square", func() { measure((*shapes.Square)(nil), 1) })
	try("no function", func() { apply(nil, 1) })
}
