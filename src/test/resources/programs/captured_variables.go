// A closure sees every later change of a variable, however control gets to that change.
// The cases "defaulted" and "received" follow the spec; gc 1.26 prints 0 for both.
//
// again: GODEBUG=gcstress=1,gccheckmark=1
package main

import "fmt"

type counter struct{ n int }

func (c *counter) add() { c.n++ }

func result() (r int, get func() int) {
	get = func() int { return r }
	return 7, get
}

func main() {
	var gets []func() int
	keep := func(get func() int) int { gets = append(gets, get); return -1 }

	looped := 0
	for range 2 {
		looped++
		keep(func() int { return looped })
	}

	jumped := 0
again:
	jumped++
	keep(func() int { return jumped })
	if jumped < 2 {
		goto again
	}

	defaulted := 0
	switch 0 {
	default:
		defaulted = 3
	case keep(func() int { return defaulted }):
	}

	received, ready := 0, make(chan int, 1)
	ready <- 4
	select {
	case received = <-ready:
	case (chan int)(nil) <- keep(func() int { return received }):
	}

	var c counter
	keep(func() int { return c.n })
	c.add()

	var cells [2]int
	keep(func() int { return cells[1] })
	cells[1] = 6

	redeclared := 0
	keep(func() int { return redeclared })
	redeclared, other := 8, 0

	_, get := result()
	keep(get)

	for i := other; keep(func() int { return i }) < 0 && i < 2; i++ {
	}
	for _, get := range gets {
		fmt.Print(get(), " ")
	}
	fmt.Println()
}
