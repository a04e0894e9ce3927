// C calls Go: nested, with every kind of value, while Go blocks, collects and panics, and from threads of its own.
package main

/*
#include <stdint.h>

typedef struct { int low; double high; } span;

int bounce(int depth);
double use_values(void);
void visit(uintptr_t handle, int times);
void visit_on_threads(uintptr_t handle, int threads, int times);
*/
import "C"

import (
	"fmt"
	"runtime"
	"runtime/cgo"
	"sync/atomic"
	"syscall"
	"time"
)

//export goBounce
func goBounce(depth C.int) C.int { return C.bounce(depth-1) + 1 }

type count int16

//export goValues
func goValues(tiny int8, text string, s C.span, numbers []int32, flag bool) (count, float64, C.span) {
	fmt.Println("values:", tiny, text, s.low, s.high, numbers, flag)
	return 3, 0.5, C.span{low: 40}
}

//export goVisit
func goVisit(handle C.uintptr_t) { cgo.Handle(handle).Value().(func())() }

func visit(threads, times int, f func()) {
	handle := cgo.NewHandle(f)
	defer handle.Delete()
	if threads == 0 {
		C.visit(C.uintptr_t(handle), C.int(times))
	} else {
		C.visit_on_threads(C.uintptr_t(handle), C.int(threads), C.int(times))
	}
}

func deep(n int) int {
	if n == 0 {
		runtime.GC()
		return 0
	}
	return deep(n-1) + 1
}

func survive() (recovered interface{}) {
	defer func() { recovered = recover() }()
	visit(0, 1, func() { visit(0, 1, func() { panic("through C") }) })
	return nil
}

func main() {
	fmt.Println("nested:", C.bounce(2000))
	fmt.Println("results:", C.use_values())

	done := make(chan bool)
	for i := 0; i < 8; i++ {
		go func() {
			thread, stayed := 0, true
			visit(0, 5, func() {
				time.Sleep(time.Millisecond)
				stayed = stayed && deep(20000) == 20000 && (thread == 0 || thread == syscall.Gettid())
				thread = syscall.Gettid()
			})
			done <- stayed
		}()
	}
	for i := 0; i < 8; i++ {
		if !<-done {
			fmt.Println("a callback has moved to another thread")
		}
	}

	// Abandoned C frames must be given back, or these would use the thread's stack up.
	for i := 0; i < 100000; i++ {
		survive()
	}
	fmt.Println("recovered:", survive())
	go func() {
		defer close(done)
		visit(0, 1, runtime.Goexit)
	}()
	<-done

	var total int64
	turns := make(chan []int, 1)
	for round := 0; round < 5; round++ {
		visit(6, 200, func() {
			turns <- make([]int, 100)
			if atomic.AddInt64(&total, int64(len(<-turns)))%100000 == 0 {
				deep(20000)
			}
		})
	}
	fmt.Println("from threads:", total)
}
