// Inline assembly in a preamble, for both targets, and constructors and thread-local variables, which need the C
// library to start the program and its threads.
package main

/*
static long add(long sum, long more) {
#ifdef __x86_64__
	__asm__("addq %1, %0" : "+r"(sum) : "rm"(more) : "cc");
#else
	__asm__("add %0, %0, %1" : "+r"(sum) : "r"(more));
#endif
	return sum;
}

static volatile int order; // or the compiler would run the constructors itself
__attribute__((constructor(200))) static void second(void) { order = order * 10 + 2; }
__attribute__((constructor(101))) static void first(void) { order = order * 10 + 1; }
__attribute__((constructor)) static void third(void) { order = order * 10 + 3; }
static int construction(void) { return order; }

static __thread int visits;
static int visit(void) { return ++visits; }
*/
import "C"

import (
	"fmt"
	"runtime"
)

func main() {
	fmt.Println(C.add(2022, 18), C.construction())
	counts := make(chan C.int)
	for range 3 {
		go func() {
			runtime.LockOSThread() // the thread ends with the goroutine
			C.visit()
			runtime.Gosched()
			counts <- C.visit()
		}()
		fmt.Println(<-counts)
	}
}
