// Busy goroutines take turns evenly, and timers and ready descriptors do not wait for all of them.
// Waiting is counted in turns of the busy goroutines, so load on the machine adds none.
package main

import (
	"fmt"
	"os"
	"runtime"
	"slices"
	"sync/atomic"
	"time"
)

const busyCount = 12

var (
	current, allTurns atomic.Int32
	turns             [busyCount]atomic.Int32
)

func spin(id int32) {
	for {
		if current.Load() != id+1 {
			current.Store(id + 1)
			turns[id].Add(1)
			allTurns.Add(1)
		}
	}
}

func turnsSoFar() (counts []int32) {
	for i := range turns {
		counts = append(counts, turns[i].Load())
	}
	return counts
}

// isPrompt tells whether an action mostly takes far less than a round of all busy goroutines.
func isPrompt(action func()) bool {
	var waits []int32
	for range 11 {
		before := allTurns.Load()
		action()
		waits = append(waits, allTurns.Load()-before)
	}
	slices.Sort(waits)
	return waits[len(waits)/2] < busyCount/2
}

func main() {
	runtime.GOMAXPROCS(1)
	for id := range int32(busyCount) {
		go spin(id)
	}
	for slices.Min(turnsSoFar()) < 2 {
		runtime.Gosched()
	}
	before := turnsSoFar()

	fmt.Println("sleep:", isPrompt(func() { time.Sleep(time.Millisecond) }))
	called := make(chan bool)
	fmt.Println("function:", isPrompt(func() {
		time.AfterFunc(time.Millisecond, func() { called <- true })
		<-called
	}))

	reader, writer, _ := os.Pipe()
	go func() {
		for {
			reader.Read(make([]byte, 1))
			called <- true
		}
	}()
	fmt.Println("input:", isPrompt(func() {
		writer.Write([]byte{1})
		<-called
	}))

	// Goroutines that always have something to do leave the busy ones their turns, though collections interrupt.
	for range 3 {
		ball := make(chan int)
		for range 2 {
			go func() {
				for {
					select {
					case ball <- 1:
					case <-ball:
					}
				}
			}()
		}
	}
	for start := allTurns.Load(); allTurns.Load() < start+busyCount; {
		runtime.GC()
		time.Sleep(time.Millisecond)
	}
	after := turnsSoFar()
	for i := range after {
		after[i] -= before[i]
	}
	fmt.Println("even:", slices.Max(after) <= 2*slices.Min(after)+1)
}
