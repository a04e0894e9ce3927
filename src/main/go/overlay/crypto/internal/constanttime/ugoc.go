package constanttime

import "unsafe"

// boolToUint8 has no branch. The compiler conceals the result of a mask, and so that this one is 0 or 1.
func boolToUint8(b bool) uint8 {
	return *(*uint8)(unsafe.Pointer(&b)) & 1
}
