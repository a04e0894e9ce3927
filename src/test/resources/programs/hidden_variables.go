// A variable whose address is hidden from escape analysis keeps its objects, although only the heap points to it.
// again: GODEBUG=gcstress=1
package main

import (
	"runtime"
	"unsafe"
)

type box struct{ numbers *[4]int }

var (
	holder  *box
	garbage *[4]int
)

func noescape(p unsafe.Pointer) unsafe.Pointer {
	address := uintptr(p)
	return unsafe.Pointer(address ^ 0)
}

//go:noinline
func fresh(number int) *[4]int {
	return &[4]int{number}
}

//go:noinline
func check() {
	runtime.GC()
	for range 1000 {
		garbage = fresh(2)
	}
	if holder.numbers[0] != 1 {
		panic("the numbers were freed")
	}
}

func main() {
	variable := box{fresh(1)}
	holder = (*box)(noescape(unsafe.Pointer(&variable)))
	check()
}
