// Recursion past the maximum stack size is fatal.
// exit: 2
// stderr: runtime: goroutine stack exceeds 20000000-byte limit
// stderr: fatal error: stack overflow
package main

import "runtime/debug"

func endless(depth int) int {
	return endless(depth+1) ^ endless(depth+2)
}

func main() {
	debug.SetMaxStack(20_000_000)
	defer func() { println("recovered", recover()) }()
	go endless(0)
	select {}
}
