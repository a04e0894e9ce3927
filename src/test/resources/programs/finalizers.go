// Finalizers, cleanups, weak pointers and unique handles, and the order among them.
package main

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"sync"
	"time"
	"unique"
	"weak"
)

type resource struct {
	name  string
	inner *resource
}

func (r *resource) String() string { return r.name }

var events = make(chan string, 10)

func next() string {
	for {
		runtime.GC()
		select {
		case event := <-events:
			return event
		case <-time.After(5 * time.Millisecond):
		}
	}
}

// apart runs f on a stack that is gone afterwards, and so can hold no stale pointer.
func apart(f func()) {
	done := make(chan struct{})
	go func() {
		defer close(done)
		f()
	}()
	<-done
}

// underPressure makes the next collection due while the last is still calling for its finalizers.
func underPressure() {
	defer debug.SetGCPercent(debug.SetGCPercent(1))
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(8))
	var group sync.WaitGroup
	for range 8 {
		group.Go(func() {
			for range 400 {
				runtime.SetFinalizer(new([5000]int), func(*[5000]int) {})
				runtime.AddCleanup(new([5000]int), func(int) {}, 0)
			}
		})
	}
	group.Wait()
}

// dropInPlace asks for collections from the very frame that held the objects, with others still in use there.
//
//go:noinline
func dropInPlace(count int) {
	first, second, third := &resource{name: "first"}, &resource{name: "second"}, &resource{name: "third"}
	pointers := [...]weak.Pointer[resource]{weak.Make(first), weak.Make(second), weak.Make(third)}
	for range count {
		runtime.GC()
		second = &resource{inner: second}
	}
	fmt.Println(first.name, pointers[0].Value() != nil, pointers[1].Value() != nil, pointers[2].Value() != nil)
	runtime.KeepAlive(first)
	runtime.GC()
	fmt.Println(pointers[0].Value() != nil, pointers[1].Value() != nil, second.inner.inner.name)
	runtime.KeepAlive(second)
}

func main() {
	outside := &resource{name: "outside"}
	pointer := weak.Make(outside)
	dropInPlace(2)
	fmt.Println(pointer.Value() == outside)

	apart(func() {
		outer := &resource{"outer", &resource{name: "inner"}}
		runtime.SetFinalizer(outer.inner, func(r fmt.Stringer) { events <- r.String() })
		runtime.SetFinalizer(outer, func(r *resource) (a, b string, c [9]int) {
			events <- r.name + " with " + r.inner.name
			return "results", "are ignored", [9]int{8: 1}
		})
	})
	fmt.Println(next(), "then", next())

	apart(func() {
		r := &resource{name: "revived"}
		pointer := weak.Make(r)
		fmt.Println("weak:", pointer == weak.Make(r), pointer.Value() == r)
		runtime.AddCleanup(r, func(text string) { events <- text }, "cleanup")
		runtime.AddCleanup(r, func(text string) { events <- text }, "stopped cleanup").Stop()
		runtime.SetFinalizer(r, func(any) { events <- "removed finalizer" })
		runtime.SetFinalizer(r, nil)
		runtime.SetFinalizer(r, func(r any) { events <- fmt.Sprint(r, " ", pointer.Value() == nil) })
	})
	fmt.Println(next(), "then", next())

	kept := &resource{name: "kept"}
	runtime.AddCleanup(kept, func(text string) { events <- text }, "too early")
	handle := unique.Make(fmt.Sprint("inter", "ned"))
	runtime.GC()
	runtime.GC()
	time.Sleep(5 * time.Millisecond)
	fmt.Println("pending:", len(events), "unique:", handle == unique.Make("interned"))
	runtime.KeepAlive(kept)

	underPressure()
}
