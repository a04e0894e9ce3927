// Assembly finds around it what it finds under gc. The last line of the output is not from gc, under which the last
// loop does not end.
package main

import (
	"fmt"
	"runtime"
	"sync/atomic"
)

// goid reads the identifier at gc's offset in the current goroutine.
func goid() int

// returnAddress follows the frame pointer that it is called with.
func returnAddress() uintptr

// spin fills the memory below its stack pointer, counts down, and reports whether that memory and *ticks have changed.
func spin(count int, ticks *int64) (overwritten, preempted bool)

// scramble overwrites some of the registers that Go preserves, and has a result that is not in a register.
func scramble(n int) [2]int

func printedID() (id int) {
	text := make([]byte, 64)
	runtime.Stack(text, false)
	for _, digit := range text[len("goroutine "):] {
		if digit == ' ' {
			break
		}
		id = 10*id + int(digit-'0')
	}
	return id
}

//go:noinline
func callersName() string { return runtime.FuncForPC(returnAddress() - 1).Name() }

//go:noinline
func sumAround(a, b, c, d, e, f int) (sum int) {
	for i := range 10 {
		pair := scramble(i)
		sum += pair[0]*a + pair[1]*b + c*i + d ^ i + e | i + f&i
	}
	return sum
}

func main() {
	runtime.GOMAXPROCS(1)
	other := make(chan bool)
	go func() { other <- goid() == printedID() }()
	fmt.Println("goid", goid() == printedID(), <-other)
	fmt.Println("caller", callersName())
	fmt.Println("sum", sumAround(1, 2, 3, 4, 5, 6))

	// The other goroutine gets its turns, but only between calls. Under gc it may wait for ever.
	var ticks int64
	go func() {
		for {
			atomic.AddInt64(&ticks, 1)
			runtime.Gosched()
		}
	}()
	var everOverwritten, everPreempted bool
	for atomic.LoadInt64(&ticks) < 3 {
		overwritten, preempted := spin(50_000_000, &ticks)
		everOverwritten, everPreempted = everOverwritten || overwritten, everPreempted || preempted
	}
	fmt.Println("overwritten", everOverwritten, "preempted", everPreempted)
}
