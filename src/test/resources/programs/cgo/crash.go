// A fault in C code that the runtime has called ends the program, with the trace of the Go caller.
//
// exit: 2
// stderr: SIGABRT: abort
// stderr: main.giveUp()
package main

// #include <stdlib.h>
import "C"

//go:noinline
func giveUp() { C.abort() }

func main() { giveUp() }
