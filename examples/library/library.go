// This is a library for programs in other languages. See docs/build-modes.md.
package main

// #include <stdlib.h>
import "C"

import (
	"sync"
	"unsafe"
)

// Add is as small as a function can be, and so shows what a call costs.
//
//export Add
func Add(a, b C.int) C.int { return a + b }

// CountPrimes counts those below limit, with a goroutine for each of several ranges.
//
//export CountPrimes
func CountPrimes(limit int) int {
	var counts [8]int
	var group sync.WaitGroup
	for part := range counts {
		group.Go(func() {
			for n := limit * part / len(counts); n < limit*(part+1)/len(counts); n++ {
				if isPrime(n) {
					counts[part]++
				}
			}
		})
	}
	group.Wait()
	total := 0
	for _, count := range counts {
		total += count
	}
	return total
}

func isPrime(n int) bool {
	for divisor := 2; divisor*divisor <= n; divisor++ {
		if n%divisor == 0 {
			return false
		}
	}
	return n >= 2
}

// Greet returns text in C's memory, which the caller must give to Release.
//
//export Greet
func Greet(name *C.char) *C.char { return C.CString("Hello from Go, " + C.GoString(name) + "!") }

//export Release
func Release(text *C.char) { C.free(unsafe.Pointer(text)) }

// A library must have this function, which never runs.
func main() {}
