// The first collection finds objects dead although AddCleanup has left their addresses where the runtime's frames go.
package main

import (
	"runtime"
	"sync/atomic"
	"time"
)

type link struct {
	number int
	next   *link
}

var cleaned atomic.Int32

//go:noinline
func abandonTwo(count func(int32)) {
	first, second := new(link), new(link)
	runtime.AddCleanup(first, count, 1)
	runtime.AddCleanup(second, count, 2)
	runtime.GC()
}

func main() {
	abandonTwo(func(amount int32) { cleaned.Add(amount) })
	for wait := 0; wait < 1000 && cleaned.Load() < 3; wait++ {
		time.Sleep(5 * time.Millisecond)
	}
	if cleaned.Load() != 3 {
		panic("a cleanup has not run")
	}
}
