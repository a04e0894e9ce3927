//go:build ugoc_none

// This kernel runs with nothing beneath it. docs/bare-metal.md has the commands that boot it.
package main

import (
	"runtime"
	"sync/atomic"
	_ "unsafe" // for go:linkname
)

// The runtime asks for these three in place of system calls.

//go:linkname write runtime.machineWrite
func write(text string) {
	for i := range len(text) {
		send(text[i])
	}
}

//go:linkname clock runtime.machineClock
func clock() int64 { return ticks.Load() * (1e9 / ticksPerSecond) }

//go:linkname stop runtime.machineStop
func stop(status int) {
	println("powering off with status", status)
	powerOff(status)
}

const ticksPerSecond = 100

var ticks atomic.Int64

// timerInterrupt is called by the assembly. It may have interrupted an allocation, so it must not allocate.
func timerInterrupt() {
	ticks.Add(1)
	acknowledgeTimer()
}

// These two are Go assembly.
func enableInterrupts()
func awaitInterrupt()

type shape interface{ area() int }

type square struct{ side int }

func (s square) area() int { return s.side * s.side }

func areaOf(shapes map[string]shape, name string) (area int) {
	defer func() {
		if failure, ok := recover().(runtime.Error); ok {
			println("recovered from:", failure.Error())
			area = -1
		}
	}()
	return shapes[name].area()
}

func main() {
	println("Hello from Go on", runtime.GOOS+"/"+runtime.GOARCH)

	startTimer()
	enableInterrupts()
	for ticks.Load() < 3 {
		awaitInterrupt()
	}
	println("the timer has interrupted 3 times")

	shapes := map[string]shape{"tile": square{3}}
	report("tile", areaOf(shapes, "tile"))
	report("circle", areaOf(shapes, "circle"))

	// Returning would stop with the status 0.
	stop(3)
}
