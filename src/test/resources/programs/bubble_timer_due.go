// A timer of a synctest bubble that is due when it is set runs without the bubble becoming idle.
package main

import (
	"os"
	"runtime"
	"sync/atomic"
	"time"
	_ "unsafe"
)

//go:linkname run internal/synctest.Run
func run(func())

func main() {
	run(func() {
		var fired atomic.Int32
		timer := time.AfterFunc(0, func() { fired.Add(1) })
		for fired.Load() != 1 {
			runtime.Gosched()
		}
		timer.Reset(-time.Second)
		for fired.Load() != 2 {
			runtime.Gosched()
		}
	})
	os.Stdout.WriteString("fired twice\n")
}
