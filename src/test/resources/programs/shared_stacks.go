// Goroutines that go deep in turn share their stack memory, and those that wait or have not begun cost little.
// needs: host
package main

import (
	"fmt"
	"os"
	"runtime"
	"runtime/debug"
	"sync"
	"syscall"
)

//go:noinline
func deep(kilobytes int, bottom func()) int {
	var pad [1000]byte
	pad[kilobytes%1000] = 1
	if kilobytes == 0 {
		bottom()
		return 0
	}
	return deep(kilobytes-1, bottom) + int(pad[kilobytes*7%1000])
}

func nothing() {}

func pageFaults() int64 {
	var usage syscall.Rusage
	syscall.Getrusage(syscall.RUSAGE_SELF, &usage)
	return usage.Minflt
}

func kilobytes() (reserved, resident int) {
	text, _ := os.ReadFile("/proc/self/statm")
	fmt.Sscan(string(text), &reserved, &resident)
	return reserved * os.Getpagesize() >> 10, resident * os.Getpagesize() >> 10
}

// park starts goroutines one by one, each of which calls wait at some point of its body.
func park(count int, body func(wait func())) (release func()) {
	var group sync.WaitGroup
	arrived, gate := make(chan bool), make(chan bool)
	for range count {
		group.Go(func() { body(func() { arrived <- true; <-gate }) })
		<-arrived
	}
	return func() { close(gate); group.Wait() }
}

func main() {
	runtime.GOMAXPROCS(2)
	const count = 1000

	before := pageFaults()
	for range count {
		park(1, func(wait func()) { deep(400, wait) })()
	}
	fmt.Println("deep requests reuse their pages:", pageFaults()-before < 2*count)

	reserved, resident := kilobytes()
	release := park(count, func(wait func()) { deep(300, nothing); wait() })
	nowReserved, nowResident := kilobytes()
	fmt.Println("a waiting goroutine is small:", nowReserved-reserved < 64*count, nowResident-resident < 32*count)
	debug.FreeOSMemory()
	_, nowResident = kilobytes()
	fmt.Println("and smaller after trimming:", nowResident-resident < 10*count)
	release()

	// The frames that are in use must come through.
	release = park(50, func(wait func()) {
		deep(200, func() {
			mark := [512]int{511: 7}
			deep(500, nothing)
			wait()
			if deep(500, nothing); *identity(&mark[511]) != 7 {
				panic("a frame was released")
			}
		})
	})
	_, resident = kilobytes()
	debug.FreeOSMemory()
	_, nowResident = kilobytes()
	fmt.Println("pages below deep frames go back:", resident-nowResident > 50*400)
	release()
}

//go:noinline
func identity(cell *int) *int { return cell }
