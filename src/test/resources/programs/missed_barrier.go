// The checking mode finds a pointer that was stored without a write barrier.
// env: GODEBUG=gccheckmark=1
// exit: 2
// stderr: checkmark found unmarked object
package main

import (
	"runtime"
	"unsafe"
)

var (
	old     []*[4]int
	garbage *[4]int
)

//go:noinline
func hide(cell *uint64) {
	garbage = new([4]int)
	*cell = uint64(uintptr(unsafe.Pointer(garbage)))
}

func main() {
	old = make([]*[4]int, 100)
	runtime.GC()
	for at := range old {
		hide((*uint64)(unsafe.Pointer(&old[at])))
	}
	for range 1_000_000 {
		garbage = new([4]int)
	}
}
