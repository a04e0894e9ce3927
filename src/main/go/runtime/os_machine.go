package runtime

import _ "unsafe" // for go:linkname

// Under GOOS=none the program defines these, and they stand in for the few system calls that the runtime cannot do
// without. The others are undefined there, so the link fails if one can be reached. See docs/bare-metal.md.

// machineWrite shows what print, println and panics have to say. It must not keep the text.
//
//go:linkname machineWrite runtime.machineWrite
//go:noescape
func machineWrite(text string)

// machineClock returns the time in nanoseconds, which must never go back.
//
//go:linkname machineClock runtime.machineClock
func machineClock() int64

// machineStop is called in place of an exit.
//
//go:linkname machineStop runtime.machineStop
func machineStop(status int)

// cycleCount reads the processor's own counter. Only GOOS=none defines it.
func cycleCount() uint64
