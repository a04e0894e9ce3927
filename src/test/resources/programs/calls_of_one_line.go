// Each call of a line has a PC of its own, the same each time. The frames above a bounds error are gc's.
package main

import (
	"fmt"
	"runtime"
)

var sites []uintptr

type chain struct{}

//go:noinline
func note(skip int) chain {
	var pc [1]uintptr
	runtime.Callers(skip, pc[:])
	sites = append(sites, pc[0])
	return chain{}
}

func inlined() chain { return note(3) }

//go:noinline
func (chain) link() chain { return note(3) }

func (chain) inlinedLink() chain { return note(3) }

var indirect = func() chain { return note(3) }

func both(_, _ chain) {}

// report prints a letter for each call, the same for equal PCs, and the functions and lines that the PCs lead to.
func report() {
	letters, places := map[uintptr]rune{}, map[int]string{}
	for _, pc := range sites {
		if letters[pc] == 0 {
			letters[pc] = 'a' + rune(len(letters))
		}
		fmt.Print(string(letters[pc]))
		frame, _ := runtime.CallersFrames([]uintptr{pc}).Next()
		if _, line := runtime.FuncForPC(frame.PC).FileLine(frame.PC); line != frame.Line {
			fmt.Print("?")
		}
		places[frame.Line] = frame.Function
	}
	for line, function := range places {
		fmt.Print(" ", function, ":", line)
	}
	fmt.Println()
	sites = nil
}

func main() {
	for range 2 { // to be unrolled
		both(note(2), note(2))
	}
	report()
	for range 2 {
		both(inlined(), inlined())
	}
	report()
	for range 2 {
		note(2).link().link().inlinedLink()
	}
	report()
	for range 2 {
		_, _, _ = indirect(), indirect(), indirect()
	}
	report()

	defer func() {
		recover()
		for skip := 1; skip <= 4; skip++ {
			pc, _, _, _ := runtime.Caller(skip)
			fmt.Println(runtime.FuncForPC(pc).Name())
		}
	}()
	sites[0]++
}
