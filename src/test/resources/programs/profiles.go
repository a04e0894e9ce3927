// Each profile names the function that is to blame.
// Under gc the last line is false, because its stacks of thread creation are empty.
package main

import (
	"bytes"
	"compress/gzip"
	"context"
	"fmt"
	"io"
	"runtime"
	"runtime/pprof"
	"slices"
	"strings"
	"sync"
	"time"
)

var sink int

// inlinedStep has the loop, because an emulator takes signals only where a branch leads.
func inlinedStep(x int) int {
	for range 100_000 {
		x = x*x%1009 + 1
	}
	return x
}

//go:noinline
func compute(from, to []byte) {
	sink = inlinedStep(sink)
	for range 50 {
		copy(to, from)
	}
}

// cpu goes on until the profile has all that it should, since samples come by chance.
func cpu() {
	wanted := []string{"main.inlinedStep", "main.compute", "memmove", "tenant", "blue"}
	from, to := make([]byte, 1<<18), make([]byte, 1<<18)
	for duration := 100 * time.Millisecond; duration < 20*time.Second; duration *= 2 {
		var profile bytes.Buffer
		pprof.StartCPUProfile(&profile)
		pprof.Do(context.Background(), pprof.Labels("tenant", strings.ToLower("BLUE")), func(context.Context) {
			for start := time.Now(); time.Since(start) < duration; {
				compute(from, to)
			}
		})
		runtime.GC() // Only the samples have the labels now.
		pprof.StopCPUProfile()
		unpacked, _ := gzip.NewReader(&profile)
		text, _ := io.ReadAll(unpacked)
		if !slices.ContainsFunc(wanted, func(word string) bool { return !bytes.Contains(text, []byte(word)) }) {
			fmt.Println("cpu:", wanted)
			return
		}
	}
}

func names(stack []uintptr) (functions []string) {
	for frames, more := runtime.CallersFrames(stack), true; more; {
		var frame runtime.Frame
		frame, more = frames.Next()
		functions = append(functions, frame.Function)
	}
	return functions
}

func longest(read func([]runtime.BlockProfileRecord) (int, bool)) runtime.BlockProfileRecord {
	records := make([]runtime.BlockProfileRecord, 100)
	count, _ := read(records)
	return slices.MaxFunc(records[:count], func(a, b runtime.BlockProfileRecord) int { return int(a.Cycles - b.Cycles) })
}

func goroutines() string {
	var text strings.Builder
	pprof.Lookup("goroutine").WriteTo(&text, 1)
	return text.String()
}

func queueUp(mutex *sync.Mutex) {
	mutex.Lock()
	mutex.Unlock()
}

func holdLong(mutex *sync.Mutex, waiters int) {
	dump := make([]byte, 1<<16)
	for bytes.Count(dump[:runtime.Stack(dump, true)], []byte("[sync.Mutex.Lock]")) < waiters {
		time.Sleep(time.Millisecond)
	}
	first, _, _ := strings.Cut(goroutines(), "\n\n")
	fmt.Println("goroutine:", strings.Contains(first, "\n20 @"), strings.Contains(first, "main.queueUp"),
		strings.Contains(first, `{"queue":"long"}`))
	time.Sleep(100 * time.Millisecond)
	mutex.Unlock()
}

func waits() {
	const waiters = 20
	runtime.SetBlockProfileRate(1)
	runtime.SetMutexProfileFraction(1)
	var mutex sync.Mutex
	var group sync.WaitGroup
	mutex.Lock()
	pprof.Do(context.Background(), pprof.Labels("queue", "long"), func(context.Context) {
		for range waiters {
			group.Go(func() { queueUp(&mutex) })
		}
	})
	holdLong(&mutex, waiters)
	group.Wait()

	// The one who held the lock answers for the whole queue.
	const least = int64(waiters * 100 * time.Millisecond)
	blocked, blamed := longest(runtime.BlockProfile), longest(runtime.MutexProfile)
	fmt.Println("block:", names(blocked.Stack())[:2], blocked.Count >= waiters, blocked.Cycles >= least)
	fmt.Println("mutex:", names(blamed.Stack())[:2], blamed.Count, blamed.Cycles >= least)
}

func threads() {
	records := make([]runtime.StackRecord, 1000)
	count, _ := runtime.ThreadCreateProfile(records)
	fmt.Println("threadcreate:", slices.ContainsFunc(records[:count], func(record runtime.StackRecord) bool {
		return len(record.Stack()) > 0
	}))
}

var kept []*[48]byte

//go:noinline
func keep() { kept = append(kept, new([48]byte)) }

var dropped *[48]byte

//go:noinline
func drop() { dropped = new([48]byte) }

// allocations returns what the heap profile has of a function's objects of 48 bytes.
func allocations(function string) (allocated, inUse int64) {
	runtime.GC()
	count, _ := runtime.MemProfile(nil, true)
	records := make([]runtime.MemProfileRecord, count+100)
	count, _ = runtime.MemProfile(records, true)
	for _, record := range records[:count] {
		if record.AllocBytes == 48*record.AllocObjects && slices.Contains(names(record.Stack()), function) {
			allocated, inUse = allocated+record.AllocObjects, inUse+record.InUseObjects()
		}
	}
	return allocated, inUse
}

func heap() {
	runtime.MemProfileRate = 0
	kept = make([]*[48]byte, 0, 1000)
	drop() // which leaves a run of free places half used
	runtime.MemProfileRate = 1
	for range 1000 {
		keep()
		drop()
	}
	dropped = nil
	runtime.MemProfileRate = 0
	fmt.Println(allocations("main.keep"))
	allocated, inUse := allocations("main.drop")
	fmt.Println(allocated, inUse < 5)

	// Some 11,650 samples are expected, and chance moves that by about 110.
	runtime.MemProfileRate = 4096
	for range 1_000_000 {
		drop()
	}
	allocated, _ = allocations("main.drop")
	fmt.Println("sampled:", 10_800 < allocated-1000 && allocated-1000 < 12_500)
}

func main() {
	heap()
	cpu()
	waits()
	threads()
}
