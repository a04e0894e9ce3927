// Goroutines that do nothing but short blocking system calls leave room for timers and for other goroutines.
package main

import (
	"fmt"
	"runtime"
	"syscall"
	"time"
)

func main() {
	for _, processors := range []int{1, 2} {
		runtime.GOMAXPROCS(processors)
		go func() {
			moment := syscall.Timespec{Nsec: 200_000}
			for {
				syscall.Nanosleep(&moment, nil)
			}
		}()
		for range 20 {
			time.Sleep(time.Millisecond)
			done := make(chan bool)
			go close(done)
			<-done
		}
		runtime.GC()
		fmt.Println("others ran on", processors)
	}
}
