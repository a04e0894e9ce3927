// MemStats counts exactly, GOGC and the memory limit set the pace, and freed memory goes back to the system.
package main

import (
	"fmt"
	"os"
	"runtime"
	"runtime/debug"
	"strconv"
	"strings"
	"sync"
)

const megabyte = 1 << 20

var (
	small *[3]int
	large []byte
)

func stats() (result runtime.MemStats) {
	runtime.ReadMemStats(&result)
	return result
}

func residentMegabytes() int {
	text, _ := os.ReadFile("/proc/self/statm")
	pages, _ := strconv.Atoi(strings.Fields(string(text))[1])
	return pages * os.Getpagesize() / megabyte
}

// churn allocates 64 MB of garbage, and returns the number of collections and the largest heap that it saw.
func churn() (collections uint32, peak uint64) {
	before := stats().NumGC
	for range 64 {
		large = make([]byte, megabyte)
		peak = max(peak, stats().HeapAlloc)
	}
	return stats().NumGC - before, peak
}

//go:noinline
func recurse(depth int) int {
	var frame [1000]int
	for i := range frame {
		frame[i] = depth ^ i
	}
	if depth == 0 {
		return 0
	}
	return frame[recurse(depth-1)%len(frame)]
}

func main() {
	debug.SetGCPercent(-1)
	before := stats()
	for range 1000 {
		small = new([3]int)
	}
	after := stats()
	fmt.Println("allocated:", after.Mallocs-before.Mallocs, after.TotalAlloc-before.TotalAlloc)
	runtime.GC()
	fmt.Println("freed:", stats().Frees-after.Frees >= 990, "forced:", stats().NumForcedGC)

	collections, _ := churn()
	fmt.Println("off:", collections)
	runtime.GC()
	debug.SetMemoryLimit(24 * megabyte)
	collections, peak := churn()
	fmt.Println("limited:", collections > 0, peak < 32*megabyte)
	debug.SetMemoryLimit(1 << 62)
	fmt.Println("percent was:", debug.SetGCPercent(100))
	collections, _ = churn()
	fmt.Println("paced:", collections > 3)

	debug.FreeOSMemory()
	base := residentMegabytes()
	var group sync.WaitGroup
	group.Go(func() {
		large = make([]byte, 100*megabyte)
		for i := 0; i < len(large); i += 4096 {
			large[i] = 1
		}
		recurse(10_000)
		fmt.Println("grown:", residentMegabytes() > base+150)
		large = nil
	})
	group.Wait()
	for residentMegabytes() > base+30 {
		debug.FreeOSMemory()
	}
	fmt.Println("released:", stats().HeapReleased > 50*megabyte)
}
