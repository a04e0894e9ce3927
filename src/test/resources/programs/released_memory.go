// New objects are zero even where the system would not take freed pages back, and it still gets the others.
package main

import (
	"bytes"
	"fmt"
	"runtime"
	"runtime/debug"
	"syscall"
)

const total = 48 << 20

var blocks [][]byte

func allocate(size int) (notZero int) {
	for range total / size {
		block := make([]byte, size)
		if bytes.Count(block, []byte{0}) != size {
			notZero++
		}
		block[0] = 0x5C
		for filled := 1; filled < size; filled *= 2 {
			copy(block[filled:], block[:filled])
		}
		blocks = append(blocks, block)
	}
	return notZero
}

func main() {
	allocate(1 << 20)
	for _, index := range []int{3, 20, 41} {
		if err := syscall.Mlock(blocks[index][5000:5001]); err != nil {
			panic(err)
		}
	}
	for _, size := range []int{1 << 20, 192, 6000} {
		blocks = nil
		debug.FreeOSMemory()
		var stats runtime.MemStats
		runtime.ReadMemStats(&stats)
		fmt.Println(size, "most went back:", stats.HeapIdle-stats.HeapReleased < total/4, "not zero:", allocate(size))
	}
}
