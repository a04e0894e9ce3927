// What the runtime cannot record is refused, and never reported as empty.
// flags: --runtime=minimal
// needs: time
package main

import (
	"fmt"
	"io"
	"runtime/pprof"
	"runtime/trace"
)

func main() {
	fmt.Println(pprof.StartCPUProfile(io.Discard))
	fmt.Println(pprof.WriteHeapProfile(io.Discard))
	fmt.Println(trace.Start(io.Discard))
	fmt.Println(pprof.Lookup("goroutine").WriteTo(io.Discard, 0))
}
