// A copy of a struct is all that points to an object, and LLVM has reason to keep the copy in pieces.
package main

import (
	"fmt"
	"runtime"
)

type cells = *[4]int

type entry[Rest any] struct {
	done  bool
	cells [3]cells
	rest  Rest
}

var sink cells

// Called by name, runtime.GC would be told what its caller has alive.
var collect = runtime.GC

//go:noinline
func reuse() {
	collect()
	for range 100000 {
		sink = &[4]int{-1, -1, -1, -1}
	}
}

//go:noinline
func prepare[Rest any]() []entry[Rest] {
	queue := make([]entry[Rest], 2)
	for i := range queue[0].cells {
		queue[0].cells[i] = &[4]int{i + 1}
	}
	return queue
}

//go:noinline
func byAssignment[Rest any](queue []entry[Rest]) {
	taken := queue[0]
	queue[0] = entry[Rest]{}
	reuse()
	taken.done = true
	queue[1] = taken
}

//go:noinline
func byCopy[Rest any](queue []entry[Rest]) {
	var taken [1]entry[Rest]
	copy(taken[:], queue[:1])
	queue[0] = entry[Rest]{}
	reuse()
	taken[0].done = true
	copy(queue[1:2], taken[:])
}

//go:noinline
func byLoop[Rest any](queue []entry[Rest]) {
	var taken entry[Rest]
	for i := range taken.cells {
		taken.cells[i] = queue[0].cells[i]
	}
	queue[0] = entry[Rest]{}
	reuse()
	taken.done = true
	queue[1] = taken
}

func try[Rest any]() {
	for _, move := range []func([]entry[Rest]){byAssignment[Rest], byCopy[Rest], byLoop[Rest]} {
		queue := prepare[Rest]()
		reuse()
		move(queue)
		fmt.Println(queue[1].done, queue[1].cells[0][0], queue[1].cells[1][0], queue[1].cells[2][0])
	}
}

func main() {
	try[int32]()
	try[[9]string]()
	try[[100]int]()
}
