// On one processor, neither loops without calls, nor goroutines that keep waking
// each other, nor blocking system calls hold up other goroutines or the collector.
package main

import (
	"fmt"
	"runtime"
	"sync/atomic"
	"syscall"
	"time"
)

var stop atomic.Bool

// spin keeps integers, floats and the only pointer to an array in registers.
func spin(intact chan<- bool) {
	cells := make([]int, 1<<14)
	rounds, half := 0, 0.0
	for !stop.Load() {
		for i := range cells {
			cells[i]++
		}
		rounds++
		half += 0.5
	}
	intact <- cells[0] == rounds && cells[len(cells)-1] == rounds && half*2 == float64(rounds)
}

func rally(in <-chan int, out chan<- int) {
	for ball := range in {
		out <- ball + 1
	}
}

func main() {
	runtime.GOMAXPROCS(1)
	intact := make(chan bool)
	go spin(intact)
	go spin(intact)
	ping, pong := make(chan int), make(chan int)
	go rally(ping, pong)
	go rally(pong, ping)
	ping <- 0

	var pipe [2]int
	if err := syscall.Pipe(pipe[:]); err != nil {
		panic(err)
	}
	read := make(chan string)
	go func() {
		buffer := make([]byte, 1<<16)
		n, _ := syscall.Read(pipe[0], buffer)
		read <- string(buffer[:n])
	}()

	for range 3 {
		time.Sleep(time.Millisecond)
		runtime.GC()
	}
	syscall.Write(pipe[1], []byte("through the pipe"))
	fmt.Println(<-read)
	stop.Store(true)
	fmt.Println(<-intact, <-intact)
}
