// Thousands of goroutines wait, each for an address or a timer of its own, and only the right ones wake.
package main

import (
	"fmt"
	"runtime"
	"sync"
	"sync/atomic"
	"time"
)

// groups has two waiters for each WaitGroup, and so many of those that they share the runtime's buckets.
func groups() (wrong int32) {
	const count = 8000
	var started, finished sync.WaitGroup
	var early atomic.Int32
	gates, opened := make([]sync.WaitGroup, count), make([]atomic.Bool, count)
	started.Add(2 * count)
	for i := range 2 * count {
		if i < count {
			gates[i].Add(1)
		}
		finished.Go(func() {
			started.Done()
			if gates[i%count].Wait(); !opened[i%count].Load() {
				early.Add(1)
			}
		})
	}
	started.Wait()
	for i := range count {
		opened[i*7919%count].Store(true)
		gates[i*7919%count].Done()
	}
	finished.Wait()
	return early.Load()
}

// slowLocker lets later waiters of a Cond overtake, between drawing a ticket and going to sleep.
type slowLocker struct {
	sync.Mutex
	unlocks int
}

func (l *slowLocker) Unlock() {
	l.unlocks++
	delay := l.unlocks * 7 % 5
	l.Mutex.Unlock()
	for range delay {
		runtime.Gosched()
	}
}

func condition() (outOfOrder int) {
	const count = 500
	var locker slowLocker
	var started sync.WaitGroup
	cond, woken, next := sync.NewCond(&locker), make(chan int), 0
	started.Add(count)
	for range count {
		go func() {
			locker.Lock()
			place := next
			next++
			started.Done()
			cond.Wait()
			locker.Unlock()
			woken <- place
		}()
	}
	started.Wait()
	locker.Lock()
	locker.Unlock()
	for place := range count {
		if cond.Signal(); <-woken != place {
			outOfOrder++
		}
	}
	return outOfOrder
}

// retiredTimers sets timers on several processors, and resets them when only one is left.
func retiredTimers() (fired int32) {
	const count = 2000
	var set, done sync.WaitGroup
	var calls atomic.Int32
	timers := make([]*time.Timer, count)
	done.Add(count)
	for i := range timers {
		set.Go(func() { timers[i] = time.AfterFunc(time.Hour, func() { calls.Add(1); done.Done() }) })
		done.Go(func() { time.Sleep(50 * time.Millisecond) })
	}
	set.Wait()
	runtime.GOMAXPROCS(1)
	runtime.GC()
	for _, timer := range timers {
		timer.Reset(time.Millisecond)
	}
	done.Wait()
	return calls.Load()
}

func main() {
	runtime.GOMAXPROCS(4)
	fmt.Println("woken early:", groups())
	fmt.Println("signalled out of order:", condition())
	fmt.Println("timers fired:", retiredTimers())
}
