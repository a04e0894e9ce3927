package sys

import _ "unsafe" // for go:linkname

const ditBit = 1 << 24

// DITSupported is set by the runtime. An initializer would be part of even the smallest program.
var DITSupported bool

//go:linkname readDIT runtime.readDIT
func readDIT() uint64

//go:linkname writeDIT runtime.writeDIT
func writeDIT(value uint64)

func DITEnabled() bool { return readDIT()&ditBit != 0 }

func DisableDIT() { writeDIT(0) }

func EnableDIT() (wasEnabled bool) {
	wasEnabled = DITEnabled()
	writeDIT(ditBit)
	return wasEnabled
}
