// A deadlock is found although timers, the poller and the collector have been in use.
// exit: 2
// stderr: fatal error: all goroutines are asleep - deadlock!
// stderr: goroutine 1 [chan receive]:
// stderr: [sync.Mutex.Lock]:
package main

import (
	"runtime"
	"sync"
	"time"
)

func main() {
	var lock sync.Mutex
	lock.Lock()
	go lock.Lock()
	timer := time.AfterFunc(time.Hour, lock.Unlock)
	time.Sleep(5 * time.Millisecond)
	runtime.GC()
	timer.Stop()
	<-make(chan int)
}
