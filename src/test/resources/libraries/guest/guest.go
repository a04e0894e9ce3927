package main

// extern int base;
// int apply(int (*function)(int), int n);
// int caught(void);
import "C"

import (
	"runtime"
	"syscall"
)

// A constructor has set the variable before this runs.
var base = int(C.base)

var calls int

// Describe returns what Go knew when it started.
//
//export Describe
func Describe(class string, _ bool) (start, length int) {
	value, _ := syscall.Getenv(class)
	return base + int(C.caught()), len(value)
}

// Count is not safe for threads, unless they take turns.
//
//export Count
func Count() C.int {
	seen := calls
	kept := make(map[int]int)
	for i := range 20 {
		kept[i] = seen
	}
	calls = kept[19] + 1
	return C.int(calls)
}

// Through calls a function of the host's, and is back in the same frame afterwards.
//
//export Through
func Through(function *[0]byte, n C.int) C.int {
	result := C.apply(function, n)
	if _, _, line, _ := runtime.Caller(0); line != 44 {
		return -1
	}
	return result + depth(2000) - 2000 + 1
}

//go:noinline
func depth(n C.int) C.int {
	var padding [16]C.int
	if padding[n%16] = 1; n == 0 {
		return 0
	}
	return depth(n-1) + padding[n%16]
}

//export Crash
func Crash() { panic("in the guest") }

func main() {}
