// The report of a nil dereference has the address of the field, and the frames of any other.
//
// exit: 2
// stderr: runtime.gopanic runtime.panicmem runtime.sigpanic main.main
// stderr: [signal SIGSEGV: segmentation violation code=0x1 addr=0x18 pc=0x
package main

import "runtime"

type node struct {
	key  int
	next *node
	size struct{ width, height int }
}

var last = &node{}

func main() {
	defer func() {
		for skip := 1; skip <= 4; skip++ {
			pc, _, _, _ := runtime.Caller(skip)
			print(runtime.FuncForPC(pc).Name(), " ")
		}
	}()
	last.key = last.next.size.height
}
