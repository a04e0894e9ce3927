// Stack inspection sees inlined calls and leaves out wrappers.
package main

import (
	"fmt"
	"path"
	"reflect"
	"runtime"
	"strings"
)

func where(skip int) string {
	pc, file, line, ok := runtime.Caller(skip)
	return fmt.Sprint(runtime.FuncForPC(pc).Name(), " ", path.Base(file), ":", line, " ", ok)
}

func inner(skip int) string { return where(skip) }
func outer(skip int) string { return inner(skip) }

type base struct{}

func (base) Trace() {
	pcs := make([]uintptr, 8)
	frames := runtime.CallersFrames(pcs[:runtime.Callers(0, pcs)])
	for frame, _ := frames.Next(); frame.Function != "runtime.main"; frame, _ = frames.Next() {
		fmt.Print(" ", frame.Function)
	}
	fmt.Println()
}

type derived struct{ base }

var tracer interface{ Trace() } = &derived{}

type box[T any] struct{}

func (*box[T]) name() string { return where(1) }

func deferring() {
	defer tracer.Trace()
}

func panicking() {
	defer func() { recover() }()
	defer tracer.Trace()
	panic(1)
}

func descend(depth int) []byte {
	if depth > 0 {
		return descend(depth - 1)
	}
	buffer := make([]byte, 1<<16)
	return buffer[:runtime.Stack(buffer, false)]
}

func main() {
	for skip := range 4 {
		fmt.Println(outer(skip))
	}
	_, _, _, ok := runtime.Caller(100)
	fmt.Println(ok, runtime.FuncForPC(1) == nil, new(box[[]int]).name())
	tracer.Trace()
	deferring()
	panicking()

	entry := reflect.ValueOf(descend).Pointer()
	_, line := runtime.FuncForPC(entry).FileLine(entry)
	fmt.Println(runtime.FuncForPC(entry).Name(), runtime.FuncForPC(entry).Entry() == entry, line)

	trace := string(descend(200))
	fmt.Println(strings.Count(trace, "main.descend("), strings.Contains(trace, "\n...102 frames elided...\n"))
	fmt.Println(runtime.Stack(make([]byte, 10), true))

	defer nameReturnAddresses()
	neverReturns()
}

//go:noinline
func neverReturns() { panic(2) }

// Many programs hand a return address to FuncForPC as it is.
func nameReturnAddresses() {
	recover()
	pcs := make([]uintptr, 4)
	for _, pc := range pcs[:runtime.Callers(1, pcs)] {
		fmt.Print(" ", runtime.FuncForPC(pc).Name())
	}
	fmt.Println()
}
