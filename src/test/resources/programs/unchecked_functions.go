// A function keeps its stack check when a nosplit function calls it, and the check covers the frame that it really has.
// Stacks lie side by side, so an overrun would destroy the goroutines that wait.
package main

import "fmt"

//go:nosplit
func direct(n int) int {
	if n == 0 {
		return 0
	}
	return below(n)
}

func below(n int) int { return direct(n-1)*3%1000003 + 1 }

var again func(int) int

//go:nosplit
func indirect(n int) int {
	if n == 0 {
		return 0
	}
	return throughValue(n)
}

// It is too large for gc to inline, and small enough for ugoc.
func throughValue(n int) int { return again(n-1)*5%1000003 + n%7*(n%11) + n%13*(n%17) + n%19*(n%23) }

//go:nosplit
func thin(n int) int { return wide(n) + 1 }

func wide(n int) int {
	var cells [12000]int
	cells[n%len(cells)] = n
	return cells[n*n%len(cells)]
}

//go:noinline
func descend(n int) int {
	if n == 0 {
		return 0
	}
	var padding [200]int
	padding[n%200] = thin(n)
	return descend(n-1) + padding[n*n%200]
}

func main() {
	again = indirect
	for _, work := range []func() int{
		func() int { return direct(100000) },
		func() int { return indirect(100000) },
		func() int { return descend(400) },
		func() int { return recursive(20000) + unchecked() },
	} {
		start, done := make(chan bool), make(chan int)
		for i := range 8 {
			go func() { <-start; done <- i }()
		}
		go func() { done <- work() }()
		result, sum := <-done, 0
		close(start)
		for range 8 {
			sum += <-done
		}
		fmt.Println(result, sum)
	}
}

// Under gc the object escapes, so it must not swell a frame that has to be small.
type bulky [60000]byte

//go:noinline
func (b *bulky) first() int { return int(b[0]) }

//go:noinline
func ask[T interface{ first() int }](of T) int { return of.first() }

func recursive(n int) int {
	if n == 0 {
		return ask(new(bulky))
	}
	return recursive(n-1) + 1
}

//go:nosplit
//go:noinline
func unchecked() int { return ask(new(bulky)) }

func swapTables(x, y *[2000]int) { *x, *y = *y, *x }

// Inlining its callee would bring a table into this frame.
//
//go:nosplit
//go:noinline
func swapUnchecked(x, y *[2000]int) { swapTables(x, y) }

func init() {
	x, y := &[2000]int{1}, &[2000]int{2}
	if swapUnchecked(x, y); x[0] != 2 || y[0] != 1 {
		panic("not swapped")
	}
}
