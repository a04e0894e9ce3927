// Command pauses keeps much alive and keeps changing it, for long enough to need full collections. It prints, in
// nanoseconds, a bound on the longest time for which the collector stopped the world, and the longest time for which a
// goroutine that only sleeps and looks at the clock was held up.
//
//	pauses map|goroutines|finalizers|slice
package main

import (
	"fmt"
	"os"
	"runtime"
	"runtime/metrics"
	"strconv"
	"time"
)

type record struct {
	name  string
	count int
	next  *record
}

func newRecord(key int) *record {
	return &record{name: "record number " + strconv.Itoa(key), count: key}
}

// Each load builds what stays alive, and returns what changes it once.
var loads = map[string]func() func(step int){
	"map": func() func(int) {
		const size = 12_000_000 // about 1 GB
		table := map[int]*record{}
		for key := range size {
			table[key] = newRecord(key)
		}
		return func(step int) { table[step*7919%size] = newRecord(step) }
	},
	"goroutines": func() func(int) {
		inboxes := make([]chan *record, 100_000)
		for i := range inboxes {
			inboxes[i] = make(chan *record)
			go func() {
				last := newRecord(0)
				for next := range inboxes[i] {
					next.count += last.count
					last = next
				}
			}()
		}
		return func(step int) { inboxes[step*7919%len(inboxes)] <- newRecord(step) }
	},
	"finalizers": func() func(int) {
		records := make([]*record, 2_000_000)
		replace := func(step int) {
			r := newRecord(step)
			runtime.SetFinalizer(r, func(*record) {})
			records[step*7919%len(records)] = r
		}
		for step := range records {
			replace(step)
		}
		return replace
	},
	"slice": func() func(int) {
		records := make([]*record, 10_000_000)
		for key := range records {
			records[key] = newRecord(key)
		}
		return func(step int) {
			i, j := step*7919%len(records), step*104729%len(records)
			records[i], records[j] = records[j], records[i]
		}
	},
}

func longestPause() time.Duration {
	samples := []metrics.Sample{{Name: "/sched/pauses/total/gc:seconds"}}
	metrics.Read(samples)
	histogram, longest := samples[0].Value.Float64Histogram(), 0.0
	for bucket, count := range histogram.Counts {
		if count > 0 {
			longest = histogram.Buckets[bucket+1]
		}
	}
	return time.Duration(longest * float64(time.Second))
}

func main() {
	change := loads[os.Args[1]]()
	go func() {
		for step := 0; ; step++ {
			change(step)
		}
	}()
	done := make(chan struct{})
	go func() {
		for range 2 {
			time.Sleep(time.Second)
			runtime.GC()
		}
		close(done)
	}()
	var longestDelay time.Duration
	for {
		const nap = 200 * time.Microsecond
		start := time.Now()
		time.Sleep(nap)
		longestDelay = max(longestDelay, time.Since(start)-nap)
		select {
		case <-done:
			fmt.Println(longestPause().Nanoseconds(), longestDelay.Nanoseconds())
			return
		default:
		}
	}
}
