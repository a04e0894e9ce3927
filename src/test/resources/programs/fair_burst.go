// A goroutine that is started behind a burst of busy ones does not wait until each of them has had a slice.
// Waiting is counted in their turns, so load on the machine adds none.
package main

import (
	"fmt"
	"runtime"
	"sync/atomic"
)

func main() {
	const burst = 100
	runtime.GOMAXPROCS(1)
	var begun atomic.Int32
	for range burst {
		go func() {
			for begun.Add(1); ; {
			}
		}()
	}
	seen := make(chan int32)
	go func() { seen <- begun.Load() }()
	go func() {}() // takes the place of the one that runs first
	fmt.Println("prompt:", <-seen < burst/4)
}
