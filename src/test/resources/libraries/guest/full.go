//go:build !ugoc_minimal

package main

import "C"

import (
	"runtime"
	"sync/atomic"
	"unsafe"
)

type node struct {
	next  *node
	value int
}

var (
	latest [64]atomic.Pointer[node]
	sink   atomic.Pointer[[4096]byte]
)

func init() {
	go func() {
		for {
			sink.Store(new([4096]byte))
			runtime.Gosched()
		}
	}()
}

// Sum has a goroutine make a list of 1 to n, which only a global holds, and adds that up.
//
//export Sum
func Sum(place, n C.int) C.int {
	done := make(chan bool)
	go func() {
		latest[place].Store(nil)
		for i := range int(n) {
			latest[place].Store(&node{latest[place].Load(), i + 1})
		}
		done <- true
	}()
	<-done
	sum := 0
	for each := latest[place].Load(); each != nil; each = each.next {
		sum += each.value
	}
	return C.int(sum)
}

// Spin ends only if a collection can stop a loop without calls.
//
//export Spin
func Spin() C.int {
	var collected atomic.Bool
	go func() {
		runtime.GC()
		collected.Store(true)
	}()
	for !collected.Load() {
	}
	return 1
}

//export Collections
func Collections() C.int {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return C.int(stats.NumGC)
}

// Fault reads memory that is not there, and reports whether that became a panic.
//
//export Fault
func Fault(address uintptr) (recovered bool) {
	defer func() { recovered = recover() != nil }()
	return *(*byte)(unsafe.Pointer(address)) == 255
}
