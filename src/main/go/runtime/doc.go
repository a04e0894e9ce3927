// Package runtime is ugoc's run-time support for Go programs.
//
// It serves three callers: compiled code (docs/abi.md has the contract),
// the standard library, which declares functions without bodies that this
// package defines through //go:linkname, and programs, through the exported API.
//
// There are two runtimes in this one package. Files without a build constraint
// belong to both. The full runtime adds threads, a scheduler and a collector;
// the minimal one, in the files named minimal*, does without them.
//
// The first word of a file's name is the part that it belongs to:
//
//	start     the process's arguments, settings and first steps
//	sched     goroutines, threads, processors, timers and the poller
//	stack     segments that never move
//	heap      allocation, and memory from the system
//	collect   the collector, finalizers, and the mode that checks them
//	sync      channels, select and semaphores
//	value     operations on strings, slices, maps and interfaces
//	panic     defer, recover and fatal errors
//	trace     walking and printing stacks
//	profile   what runtime/pprof reads
//	metrics   what runtime/metrics reads
//	signal    handlers, faults and package os/signal
//	cgo       calls to and from C
//	race      what the race detector is told, under -race
//	library   what the standard library asks of the runtime
//	compat    private symbols of gc's runtime that published packages use
//	compiler  helpers of intrinsics, assembly and the JIT
//	os        every system call, and what stands in for them under GOOS=none
//	minimal   what stands in for sched, stack, heap, collect, sync and signal
//
// What a part keeps true, and what it approximates, stands at the head of the
// file that has the part's name alone, or else of sync_channel.go,
// trace_walk.go, compiler_intrinsics.go and os_linux_calls.go.
package runtime
