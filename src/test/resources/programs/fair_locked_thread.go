// A busy goroutine that is locked to its thread gets no new time slice each time that a timer interrupts it.
// Waiting is counted in sleeps of at least a millisecond, so load on the machine adds none.
package main

import (
	"fmt"
	"runtime"
	"sync/atomic"
	"time"
)

func main() {
	runtime.GOMAXPROCS(1)
	var hasRun atomic.Bool
	go func() {
		for {
			hasRun.Store(true)
		}
	}()
	go func() {
		runtime.LockOSThread()
		for {
		}
	}()
	longestWait, wait := 0, 0
	for range 150 {
		time.Sleep(time.Millisecond)
		if wait++; hasRun.Swap(false) {
			wait = 0
		}
		longestWait = max(longestWait, wait)
	}
	fmt.Println("the other has its turns:", longestWait < 50)
}
