// A processor that wakes no thread for its next goroutine still gets help when it does not come to that one.
package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"sync/atomic"
	"time"
	_ "unsafe"
)

//go:linkname procPin runtime.procPin
func procPin() int

//go:linkname procUnpin runtime.procUnpin
func procUnpin()

// converse makes I/O frequent, and starts a goroutine with nothing to do for each message.
func converse(messages int) {
	fromAsker, toAnswerer, _ := os.Pipe()
	fromAnswerer, toAsker, _ := os.Pipe()
	go func() {
		for message := make([]byte, 1); ; {
			if _, err := fromAsker.Read(message); err != nil {
				return
			}
			toAsker.Write(message)
		}
	}()
	done := make(chan bool)
	for message := make([]byte, 1); messages > 0; messages-- {
		toAnswerer.Write(message)
		fromAnswerer.Read(message)
		compute(100 * time.Microsecond) // Other threads go to sleep.
		go func() { done <- true }()
		<-done
	}
}

func compute(duration time.Duration) {
	for start := time.Now(); time.Since(start) < duration; {
	}
}

// isHelped starts a goroutine and waits for it without letting go of the processor.
func isHelped() bool {
	var ran atomic.Bool
	body := func() { ran.Store(true) }
	compute(100 * time.Microsecond)
	procPin()
	defer procUnpin()
	go body()
	for start := time.Now(); !ran.Load() && time.Since(start) < 20*time.Second; {
	}
	return ran.Load()
}

func main() {
	runtime.GOMAXPROCS(2)
	debug.SetGCPercent(-1)
	for range 20 {
		if converse(200); !isHelped() {
			panic("a goroutine waited while a processor was idle")
		}
	}
}
