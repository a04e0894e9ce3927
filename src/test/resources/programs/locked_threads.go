// LockOSThread keeps a goroutine on its thread and others off it. A thread ends with its locked goroutine.
package main

import (
	"fmt"
	"runtime"
	"sync"
	"syscall"
	"time"
)

var initializedOnFirstThread = syscall.Gettid() == syscall.Getpid()

func main() {
	fmt.Println("initialized on the first thread:", initializedOnFirstThread)
	runtime.LockOSThread()

	var group sync.WaitGroup
	var owners sync.Map
	tokens := make(chan int)
	stayed := make([]bool, 6)
	threads := make([]int, len(stayed))
	for i := range stayed {
		group.Go(func() {
			runtime.LockOSThread()
			threads[i] = syscall.Gettid()
			_, shared := owners.LoadOrStore(threads[i], i)
			stayed[i] = !shared
			for range tokens {
				runtime.Gosched()
				stayed[i] = stayed[i] && syscall.Gettid() == threads[i]
			}
		})
	}
	for i := range 300 {
		tokens <- i
		if i%100 == 0 {
			runtime.GC()
		}
	}
	close(tokens)
	group.Wait()
	fmt.Println("stayed:", stayed)

	for _, thread := range threads {
		for syscall.Tgkill(syscall.Getpid(), thread, 0) == nil {
			time.Sleep(time.Millisecond)
		}
	}
	fmt.Println("threads ended")
}
