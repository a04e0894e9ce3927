// What ugoc's runtime cannot record is refused, and never reported as empty.
package main

import (
	"fmt"
	"io"
	"runtime/metrics"
	"runtime/pprof"
	"runtime/trace"
)

func main() {
	fmt.Println(pprof.StartCPUProfile(io.Discard))
	fmt.Println(pprof.WriteHeapProfile(io.Discard))
	fmt.Println(trace.Start(io.Discard))

	samples := []metrics.Sample{{Name: "/sched/goroutines:goroutines"}, {Name: "/sched/latencies:seconds"}}
	metrics.Read(samples)
	fmt.Println(samples[0].Value.Uint64(), samples[1].Value.Kind() == metrics.KindBad)
}
