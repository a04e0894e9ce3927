// A trace passes through a routine that has other things in the frame pointer's register, and packages are initialized
// below the frame that libraries look for.
//
//go:build amd64

package main

import (
	"runtime"
	"slices"
)

func callWith(framePointer uintptr)

func requireCaller(name string) {
	pcs := make([]uintptr, 20)
	pcs = pcs[:runtime.Callers(1, pcs)]
	if !slices.ContainsFunc(pcs, func(pc uintptr) bool { return runtime.FuncForPC(pc-1).Name() == name }) {
		panic("no frame of " + name)
	}
}

func callee() { requireCaller("main.main") }

func init() { requireCaller("runtime.doInit") }

func main() {
	for _, junk := range []uintptr{0, 8, 4096, 0x123456789abc0} {
		callWith(junk)
	}
}
