package cpu

import _ "unsafe" // for go:linkname

//go:linkname getisar0 runtime.readISAR0
func getisar0() uint64

//go:linkname getpfr0 runtime.readPFR0
func getpfr0() uint64

//go:linkname getMIDR runtime.readMIDR
func getMIDR() uint64
