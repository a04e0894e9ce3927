// flags: -buildmode=pie
// env: GODEBUG=gccheckmark=1
// again: GODEBUG=gccheckmark=1,gcstress=1
// exit: 2
// stderr: high: true
// stderr: sum: 199499500 named: main.outer
// stderr: inlined: main.here 38 main.main
// stderr: assembly: 7
// stderr: panic: assignment to entry in nil map
// stderr: main.go:71
package main

import (
	"runtime"
	"unsafe"

	"example.com/movable/inner"
)

// Its method's name belongs to another package than the type.
type outer struct{ inner.Base }

var (
	kept  [1000]any
	seven = 7
)

// throughTable reads seven through a pointer in read-only data, and calls a func value.
func throughTable(f func()) int

func nameOf(value any) (name string) {
	defer func() { name = recover().(error).Error()[len("interface conversion: interface {} is "):][:10] }()
	return value.(string)
}

// This is inlined, so the PC of its call is no address.
func here(pcs []uintptr) int {
	return runtime.Callers(1, pcs)
}

//go:noinline
func keep(place *any, n int) {
	*place = outer{inner.Base{N: &n}}
}

var garbage []byte

func main() {
	println("high:", uintptr(unsafe.Pointer(&kept)) > 1<<32)

	// Only the write barrier tells a young collection of these.
	for i := range 200_000 {
		keep(&kept[i%len(kept)], i)
		garbage = make([]byte, 100)
	}
	sum := 0
	for _, value := range kept {
		sum += inner.Reveal(value)
	}
	println("sum:", sum, "named:", nameOf(kept[0]))

	pcs := make([]uintptr, 2)
	frames := runtime.CallersFrames(pcs[:here(pcs)])
	callee, _ := frames.Next()
	caller, _ := frames.Next()
	println("inlined:", callee.Function, callee.Line, caller.Function)

	println("assembly:", throughTable(runtime.GC))

	var absent map[int]int
	absent[0] = 1
}
