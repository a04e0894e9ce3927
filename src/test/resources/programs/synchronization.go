// Package sync and iter.Pull under contention, while GOMAXPROCS changes and collections run.
//
// again: GODEBUG=gcstress=1,gccheckmark=1
package main

import (
	"fmt"
	"iter"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
)

func inParallel(count int, f func(int)) {
	var group sync.WaitGroup
	for i := range count {
		group.Go(func() { f(i) })
	}
	group.Wait()
}

func mutexes() (int, bool) {
	var lock sync.RWMutex
	var torn atomic.Bool
	left, right := 0, 0
	inParallel(12, func(worker int) {
		for i := range 2000 {
			if worker%3 == 0 {
				lock.Lock()
				left++
				if i%100 == 0 {
					runtime.Gosched()
				}
				right++
				lock.Unlock()
				continue
			}
			lock.RLock()
			if left != right {
				torn.Store(true)
			}
			lock.RUnlock()
		}
	})
	return left, torn.Load()
}

func turns() int {
	condition := sync.NewCond(new(sync.Mutex))
	turn := 0
	inParallel(5, func(worker int) {
		for range 200 {
			condition.L.Lock()
			for turn%5 != worker {
				condition.Wait()
			}
			turn++
			condition.L.Unlock()
			condition.Broadcast()
		}
	})
	return turn
}

// pooled reports whether any goroutine saw another write to the value that it held.
func pooled() (shared bool) {
	pool := sync.Pool{New: func() any { return new(int) }}
	var clash atomic.Bool
	inParallel(8, func(worker int) {
		for i := range 2000 {
			cell := pool.Get().(*int)
			*cell = worker
			if i%500 == 0 {
				runtime.GC()
			}
			if *cell != worker {
				clash.Store(true)
			}
			pool.Put(cell)
		}
	})
	return clash.Load()
}

func pulled() int64 {
	var sum atomic.Int64
	inParallel(6, func(int) {
		next, stop := iter.Pull(func(yield func(int) bool) {
			for i := 0; yield(i); i++ {
				if i%100 == 0 {
					runtime.Gosched()
				}
			}
		})
		defer stop()
		for range 1000 {
			value, _ := next()
			sum.Add(int64(value))
		}
	})
	return sum.Load()
}

// Packages are initialized on a locked thread, which a coroutine takes over.
var early = func() string {
	next, stop := iter.Pull(slices.Values([]string{"pulled during initialization"}))
	defer stop()
	text, _ := next()
	return text
}()

func main() {
	fmt.Println(early)
	for _, processors := range []int{1, 8, 2} {
		runtime.GOMAXPROCS(processors)
		count, torn := mutexes()
		fmt.Println(runtime.GOMAXPROCS(0), count, torn, turns(), pooled(), pulled())
	}

	defer func() { fmt.Println("recovered", recover()) }()
	next, _ := iter.Pull(func(func(int) bool) { panic("in the iterator") })
	next()
}
