// A pointer that C provably does not keep leaves its variable on the stack. Any other moves it to the heap.
package main

/*
#cgo noescape promised
#include <string.h>

void *kept;
static void fill(char *out, int n) { while (n--) out[n] = 'a' + n; }
static void keep(char *p) { kept = p; }
static void promised(char *p) { void (*volatile hidden)(char *, int) = fill; hidden(p, 1); }
static char *advance(char *p) { return p + 1; }
static void *follow(void *cell) { return *(void **)cell; }
*/
import "C"

import (
	"fmt"
	"runtime"
	"unsafe"
)

func allocations(f func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	for range 1000 {
		f()
	}
	runtime.ReadMemStats(&after)
	return (after.Mallocs - before.Mallocs + 500) / 1000
}

//go:noinline
func throughResult() *C.char {
	buffer := [64]C.char{1, 2}
	return C.advance(&buffer[0])
}

//go:noinline
func throughContent() *int {
	value := 42
	cell := &value
	return (*int)(C.follow(unsafe.Pointer(&cell)))
}

//go:noinline
func overwriteStack() {
	var junk [256]int
	for i := range junk {
		junk[i] = -1
	}
	runtime.KeepAlive(&junk)
}

func main() {
	fmt.Println("inlined:", allocations(func() { var b [64]C.char; C.fill(&b[0], 4) }))
	fmt.Println("library:", allocations(func() { var b [64]C.char; C.strlen(&b[0]) }))
	fmt.Println("promised:", allocations(func() { var b [64]C.char; C.promised(&b[0]) }))
	fmt.Println("kept:", allocations(func() { var b [64]C.char; C.keep(&b[0]) }))
	result, content := throughResult(), throughContent()
	overwriteStack()
	fmt.Println(*result, *content)
}
