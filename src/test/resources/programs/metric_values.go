// runtime/metrics has a value for each metric, and they follow what the program does.
package main

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"strings"
	"sync"
	"time"
)

type reading map[string]float64

// read gives a histogram as the number of its events.
func read() reading {
	var samples []metrics.Sample
	for _, description := range metrics.All() {
		samples = append(samples, metrics.Sample{Name: description.Name})
	}
	metrics.Read(samples)
	values := reading{}
	for i, sample := range samples {
		name, _, _ := strings.Cut(sample.Name, ":")
		switch value := sample.Value; {
		case value.Kind() != metrics.All()[i].Kind:
			fmt.Println("wrong kind:", sample.Name)
		case value.Kind() == metrics.KindUint64:
			values[name] = float64(value.Uint64())
		case value.Kind() == metrics.KindFloat64:
			values[name] = value.Float64()
		default:
			for _, count := range value.Float64Histogram().Counts {
				values[name] += float64(count)
			}
		}
	}
	return values
}

var sink []byte

func main() {
	debug.SetGCPercent(150)
	debug.SetMemoryLimit(1 << 30)
	runtime.GC()
	before := read()

	sink = make([]byte, 8<<20)
	finalized := make(chan bool, 100)
	for range 100 {
		runtime.SetFinalizer(new([64]byte), func(*[64]byte) { finalized <- true })
	}
	runtime.GC()
	<-finalized

	var mutex sync.Mutex
	var group sync.WaitGroup
	mutex.Lock()
	for range 100 {
		group.Go(func() { mutex.Lock(); mutex.Unlock() })
	}
	for dump := make([]byte, 1<<20); strings.Count(string(dump[:runtime.Stack(dump, true)]), "[sync.Mutex.Lock]") < 100; {
		time.Sleep(time.Millisecond)
	}
	during := read()
	time.Sleep(50 * time.Millisecond)
	mutex.Unlock()
	group.Wait()
	runtime.GC()
	after := read()

	grew := func(name string, least float64) { fmt.Println(name, after[name]-before[name] >= least) }
	fmt.Println(after["/gc/gogc"], after["/gc/gomemlimit"], after["/gc/cycles/forced"]-before["/gc/cycles/forced"])
	fmt.Println(during["/sched/goroutines/waiting"] >= 100, during["/sched/goroutines/running"] >= 1)
	grew("/gc/heap/live", 7<<20)
	grew("/gc/finalizers/queued", 90)
	grew("/gc/finalizers/executed", 1)
	grew("/sched/goroutines-created", 100)
	grew("/sched/latencies", 10)
	grew("/sched/pauses/total/gc", 2)
	grew("/sched/pauses/total/other", 1)
	grew("/sync/mutex/wait/total", 0.5)
	grew("/cpu/classes/total", 0.05)
	grew("/cpu/classes/idle", 0.02)

	var classes float64
	for name, value := range after {
		if strings.HasPrefix(name, "/memory/classes/") && name != "/memory/classes/total" {
			classes += value
		}
	}
	fmt.Println(classes == after["/memory/classes/total"], after["/gc/heap/allocs-by-size"] == after["/gc/heap/allocs"])
}
