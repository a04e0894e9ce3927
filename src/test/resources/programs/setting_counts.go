// runtime/metrics counts the uses of a GODEBUG setting that the runtime itself reads.
package main

import (
	"fmt"
	"os"
	"runtime/metrics"
)

func uses(setting string) uint64 {
	samples := []metrics.Sample{{Name: "/godebug/non-default-behavior/" + setting + ":events"}}
	metrics.Read(samples)
	return samples[0].Value.Uint64()
}

func panicWithNil() {
	defer func() { fmt.Println(recover() == nil, uses("panicnil")) }()
	panic(nil)
}

func main() {
	panicWithNil()
	os.Setenv("GODEBUG", "panicnil=1")
	panicWithNil()
	panicWithNil()
}
