// Functions to try with the JIT:
//
//	ugoc jit examples/foo.go foo 3 2
//	ugoc jit examples/foo.go divide 1 0
package main

func foo(a, b int) int { return a + b }

func divide(a, b int) (quotient, remainder int) { return a / b, a % b }

func main() { println(foo(3, 2)) }
