// A signal that preempts a goroutine enters through C, which must survive the removal of unreachable Go functions.
//
// flags: --lto
// needs: host
// stderr: 42
package main

// static int twice(int n) { return 2 * n; }
import "C"

import (
	"runtime"
	"sync/atomic"
)

var started atomic.Bool

func main() {
	go func() {
		for started.Store(true); ; {
		}
	}()
	for !started.Load() {
		runtime.Gosched()
	}
	runtime.GC()
	println(C.twice(21))
}
