// A request that no machine can meet is a fatal error that says so.
// exit: 2
// stderr: out of memory
package main

var kept []byte

func main() {
	kept = make([]byte, 1<<46)
}
