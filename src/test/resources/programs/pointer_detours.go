// An object stays alive while a pointer to it is computed through integers that lie outside it.
//
// again: GODEBUG=gcstress=2
package main

import "unsafe"

type cells [8]int64

// These are variables, so that no arithmetic on them is folded.
var eight, far uintptr = 8, 1 << 40

//go:noinline
func newCells(n int64) *cells { return &cells{n, n, n, n, n, n, n, n} }

//go:noinline
func byDivision(c *cells) *int64 {
	return (*int64)(unsafe.Pointer((uintptr(unsafe.Pointer(c))+far)/eight*eight - far))
}

//go:noinline
func bySum(c *cells, forth, back uintptr) *int64 {
	return (*int64)(unsafe.Pointer(uintptr(unsafe.Pointer(c)) + forth - back))
}

//go:noinline
func readAfterLoop(c *cells, rounds int) (sum int64) {
	p := (*int64)(unsafe.Pointer(^(^uintptr(unsafe.Pointer(c)) - eight)))
	for i := range rounds {
		if i == rounds-1 {
			sum += *p
		}
		newCells(-1)
	}
	return sum
}

func main() {
	for i := range int64(4) {
		if *byDivision(newCells(i)) != i {
			panic("freed in a division")
		}
		if *bySum(newCells(i), far, far-eight) != i {
			panic("freed in a sum")
		}
		if readAfterLoop(newCells(i), 3) != i {
			panic("freed in a loop")
		}
	}
}
