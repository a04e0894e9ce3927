// What is used after a call stays alive during it, even if the call turns out never to return.
package main

import (
	"fmt"
	"runtime"
	"sync/atomic"
	"time"
)

type lock struct {
	uses     int
	released *atomic.Bool
}

//go:noinline
func acquire() (*lock, *atomic.Bool) {
	l := &lock{released: new(atomic.Bool)}
	runtime.SetFinalizer(l, func(l *lock) { l.released.Store(true) })
	return l, l.released
}

var reports = make(chan bool)

//go:noinline
func work(released *atomic.Bool) {
	for range 3 {
		runtime.GC()
		time.Sleep(time.Millisecond)
	}
	reports <- released.Load()
	runtime.Goexit()
}

func serve(released *atomic.Bool) {
	for {
		work(released)
		work(released)
	}
}

func serveSome(released *atomic.Bool, count int) {
	for i := 0; count < 0 || i < count; i++ {
		work(released)
		work(released)
	}
}

func workAndFail(released *atomic.Bool, fails bool) {
	if fails {
		work(released)
		work(released)
		panic("stopped")
	}
}

//go:noinline
func alwaysTrue(released *atomic.Bool) bool {
	work(released)
	return true
}

func main() {
	for _, run := range []func(){
		func() { l, released := acquire(); serve(released); runtime.KeepAlive(l) },
		func() { l, released := acquire(); serve(released); l.uses++ },
		func() { l, released := acquire(); workAndFail(released, true); runtime.KeepAlive(l) },
		func() { l, released := acquire(); serveSome(released, -1); l.uses++ },
		func() {
			l, released := acquire()
			locks := map[int]any{1: l}
			workAndFail(released, true)
			runtime.KeepAlive(locks[1].(*lock))
		},
		func() { l, released := acquire(); workAndFail(released, true); runtime.KeepAlive([]*lock{l}) },
		func() {
			l, released := acquire()
			go work(released)
			for state := new(struct{ stop bool }); !state.stop; {
				<-make(chan int)
			}
			runtime.KeepAlive(l)
		},
		func() {
			if l, released := acquire(); !alwaysTrue(released) {
				l.uses++
			}
		},
	} {
		go run()
		fmt.Println(<-reports)
	}

	// The handle of a cleanup does not keep its object.
	cleaned := make(chan bool, 1)
	handle := runtime.AddCleanup(new([8]*int), func(c chan bool) { c <- true }, cleaned)
	for i := 0; i < 100 && len(cleaned) == 0; i++ {
		runtime.GC()
		time.Sleep(time.Millisecond)
	}
	fmt.Println(len(cleaned))
	handle.Stop()
}
