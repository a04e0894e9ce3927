// The report of an uncaught panic lists the earlier ones, and traces through inlined and generic functions.
//
// exit: 2
// stderr: panic: main.code(-7) [recovered, repanicked]
// stderr: panic: main.label("last") [recovered]
// stderr: panic: runtime error: integer divide by zero
// stderr: goroutine 1 [running]:
// stderr: main.quotient[...](
// stderr: panic_report.go:16
// stderr: main.main()
package main

type code int8
type label string

func quotient[T ~int](a, b T) T { return a / b }

var zero int

func main() {
	defer func() {
		recover()
		println(quotient(1, zero))
	}()
	defer func() { panic(label("last")) }()
	defer func() { panic(recover()) }()
	panic(code(-7))
}
