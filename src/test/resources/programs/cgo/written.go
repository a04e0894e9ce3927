// C has no write barrier, so the memory that it is handed counts as written.
// again: GODEBUG=gccheckmark=1
package main

/*
#include <stdlib.h>

typedef struct { char name[3]; char **end; } request;
static void skip(char *text, void *end) { *(char **)end = text + 2; }
static void serve(request r, char *text) { *r.end = text + 2; }
*/
import "C"

import (
	"runtime"
	"unsafe"
)

var (
	ends    [3]*[40]*C.char
	garbage *[64]byte
)

//go:noinline
func number() *C.char {
	garbage = &[64]byte{'4', '2', 'x'}
	return (*C.char)(unsafe.Pointer(garbage))
}

//go:noinline
func parse() {
	C.strtol(number(), &ends[0][39], 10)
	C.skip(number(), unsafe.Pointer(&ends[1][39]))
	C.serve(C.request{end: &ends[2][39]}, number())
}

func main() {
	for i := range ends {
		ends[i] = new([40]*C.char)
	}
	runtime.GC()
	for range 3 {
		parse()
		for range 200_000 {
			garbage = new([64]byte)
		}
		for _, end := range ends {
			if *end[39] != 'x' {
				panic("the text was lost")
			}
		}
	}
}
