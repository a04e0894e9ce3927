// Endless recursion in the minimal runtime ends with Go's message.
//
// flags: --runtime=minimal
// exit: 2
// stderr: fatal error: stack overflow
package main

//go:noinline
func descend(previous *[1 << 16]int) int {
	var frame [1 << 13]int
	frame[previous[0]&7] = 1
	return descend(previous) + frame[previous[1]&7]
}

func main() {
	println(descend(new([1 << 16]int)))
}
