//go:build sampled

package main

import (
	"os"
	"runtime/pprof"
)

func init() {
	file, _ := os.Create("default.pgo")
	pprof.StartCPUProfile(file)
	for range 20 {
		train()
	}
	pprof.StopCPUProfile()
}
