//go:build race

// Prints for each case whether the race detector has reported anything.
package main

import (
	"runtime"
	"sync"
	"sync/atomic"
	"time"
	"unsafe"
)

type pair struct{ x, y int }

func (p pair) sum() int { return p.x + p.y }

// both runs two functions, one after the other, in a way that orders nothing for the detector.
func both(name string, first, second func()) {
	before := runtime.RaceErrors()
	turn, done := make(chan bool, 1), make(chan bool, 2)
	go func() {
		first()
		turn <- true
		done <- true
	}()
	go func() {
		for len(turn) == 0 {
			runtime.Gosched()
		}
		second()
		done <- true
	}()
	<-done
	<-done
	println(name, runtime.RaceErrors() > before)
}

func set[T any](p *T, value T) { *p = value }

//go:norace
func unseen(p *int) { *p = 1 }

func races() {
	a, b, c, d := new(int), new(int), new(pair), new(int32)
	both("unused read", func() { *a = 1 }, func() { _ = *a })
	both("instance", func() { set(b, 1) }, func() { set(b, 2) })
	var summer interface{ sum() int } = c
	both("wrapper", func() { c.y = 1 }, func() { summer.sum() })
	both("atomic and plain", func() { atomic.AddInt32(d, 1) }, func() { _ = *d })

	m, n := map[int]int{}, map[pair]string{}
	both("map", func() { m[1] = 1 }, func() { _ = m[2] })
	both("length of map", func() { n[pair{}] = "" }, func() { _ = len(n) })
	room, full, bytes, words := make([]int, 0, 4), []int{1}, make([]byte, 8), make([]byte, 8)
	both("append", func() { _ = append(room, 1) }, func() { _ = append(room, full...) })
	both("growth", func() { full[0] = 2 }, func() { _ = append(full, 1) })
	both("string", func() { copy(bytes[4:], "x") }, func() { _ = string(bytes) })
	both("word of bytes", func() { clear(words[7:]) }, func() { _ = *(*uint64)(unsafe.Pointer(&words[0])) })

	var lock sync.Mutex
	e, closing := new(int), make(chan int, 1)
	both("write after unlock", func() { lock.Lock(); *e = 1; lock.Unlock(); *e = 2 }, func() { lock.Lock(); *e = 3; lock.Unlock() })
	both("send and close", func() { closing <- 1 }, func() { close(closing) })
}

func orders() {
	x, p, queue, closed := new(int), new(pair), make(chan int, 1), make(chan int)
	both("other field", func() { p.x = 1 }, func() { p.y = 1 })
	both("norace", func() { unseen(x) }, func() { *x = 2 })
	both("send", func() { *x = 1; queue <- 1 }, func() { <-queue; *x = 2 })
	both("room in a buffer", func() { queue <- 1; *x = 1; <-queue }, func() { queue <- 1; *x = 2 })
	both("close", func() { *x = 1; close(closed) }, func() { <-closed; *x = 2 })
	var published atomic.Pointer[pair]
	both("atomic", func() { published.Store(&pair{1, 2}) }, func() { runtime.GC(); published.Swap(nil).x++ })

	timer := time.AfterFunc(time.Hour, func() { *x = 2; <-queue })
	both("timer", func() { *x = 1; timer.Reset(1) }, func() { queue <- 1 })
	finalized := make(chan bool)
	both("finalizer", func() {
		object := new([4]int)
		runtime.SetFinalizer(object, func(object *[4]int) { object[0]++; close(finalized) })
		object[0]++
	}, func() {
		for runtime.GC(); ; runtime.GC() {
			select {
			case <-finalized:
				return
			default:
			}
		}
	})
	churn := func() {
		for i := range 10_000 {
			var kept atomic.Pointer[pair]
			kept.Store(&pair{i, i})
		}
		runtime.GC()
	}
	both("memory that is used again", churn, churn)
}

func main() {
	races()
	orders()
}
