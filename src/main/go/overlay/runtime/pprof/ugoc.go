package pprof

import (
	"errors"
	"internal/profilerecord"
	"io"
)

// The runtime records no profiles. What remains are a program's own profiles, labels, and the stacks of goroutines.

func unsupported(profile string) error {
	return errors.New("pprof: the " + profile + " profile is not supported by ugoc")
}

func StartCPUProfile(io.Writer) error                { return unsupported("CPU") }
func StopCPUProfile()                                {}
func writeHeapInternal(io.Writer, int, string) error { return unsupported("heap") }
func writeThreadCreate(io.Writer, int) error         { return unsupported("threadcreate") }
func writeGoroutineLeak(io.Writer, int) error        { return unsupported("goroutineleak") }
func writeBlock(io.Writer, int) error                { return unsupported("block") }
func writeMutex(io.Writer, int) error                { return unsupported("mutex") }

// writeGoroutine prints the stacks as text at either level of debugging.
func writeGoroutine(w io.Writer, debug int) error {
	if debug == 0 {
		return unsupported("binary goroutine")
	}
	return writeGoroutineStacks(w)
}

// Each frame has a PC of its own, inlined or not, so there is nothing to expand.
func pprof_fpunwindExpand(to, from []uintptr) int { return copy(to, from) }
func pprof_makeProfStack() []uintptr              { return make([]uintptr, 128) }

// Nothing calls the rest any more, but the library's remaining code names it.

func runtime_goroutineleakcount() int { return 0 }

func pprof_blockProfileInternal([]profilerecord.BlockProfileRecord) (int, bool) { return 0, true }
