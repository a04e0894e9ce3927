// Command pauses keeps a tree of small objects alive while it makes garbage, and prints the longest time in
// nanoseconds for which a second goroutine, which only sleeps and looks at the clock, was held up.
package main

import (
	"fmt"
	"os"
	"runtime"
	"strconv"
	"time"
)

type node struct {
	left, right *node
	payload     [6]int
}

const nodeSize = 64

func tree(nodes int) *node {
	if nodes == 0 {
		return nil
	}
	return &node{left: tree((nodes - 1) / 2), right: tree(nodes / 2)}
}

var garbage *node

func main() {
	megabytes, err := strconv.Atoi(os.Args[1])
	if err != nil {
		panic(err)
	}
	alive := tree(megabytes << 20 / nodeSize)
	runtime.GC()

	done := make(chan struct{})
	go func() {
		for range 4 * megabytes << 20 / (100 * nodeSize) {
			garbage = tree(100)
		}
		close(done)
	}()
	var longest time.Duration
	for {
		const nap = 200 * time.Microsecond
		start := time.Now()
		time.Sleep(nap)
		longest = max(longest, time.Since(start)-nap)
		select {
		case <-done:
			runtime.KeepAlive(alive)
			fmt.Println(longest.Nanoseconds())
			return
		default:
		}
	}
}
