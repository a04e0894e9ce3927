package constanttime

import "unsafe"

// neverSet is zero, but the optimizer cannot tell, because any package could name it.
//
//go:linkname neverSet
var neverSet uint8

// boolToUint8 hides that its result is 0 or 1, so that LLVM does not turn the callers' masks back into branches.
func boolToUint8(b bool) uint8 {
	return *(*uint8)(unsafe.Pointer(&b)) ^ neverSet
}
