// crypto/rand fills all that it is asked to and no more, and never repeats itself, while goroutines are preempted,
// processors come and go, and threads end.
package main

import (
	"crypto/rand"
	"fmt"
	"runtime"
	"sync"
)

const block = 16

func main() {
	var (
		mutex            sync.Mutex
		seen             = map[[block]byte]bool{{}: true}
		repeated, beyond int
		readers          sync.WaitGroup
	)
	for reader := range 16 {
		runtime.GOMAXPROCS(1 + reader%4)
		readers.Go(func() {
			runtime.LockOSThread()
			for _, size := range []int{0, 1, 16, 95, 96, 97, 4096, 32 << 10, 32<<10 + block, 70_000} {
				buffer := make([]byte, size+block)
				rand.Read(buffer[:size])
				mutex.Lock()
				for i := 0; i+block <= size; i += block {
					if seen[[block]byte(buffer[i:])] {
						repeated++
					}
					seen[[block]byte(buffer[i:])] = true
				}
				if [block]byte(buffer[size:]) != [block]byte{} {
					beyond++
				}
				mutex.Unlock()
			}
		})
	}
	runtime.GC()
	readers.Wait()
	fmt.Println(len(seen), "blocks,", repeated, "repeated,", beyond, "written beyond the end")
}
