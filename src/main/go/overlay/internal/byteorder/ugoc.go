package byteorder

import (
	"math/bits"
	"unsafe"
)

// The tree's functions go byte by byte, and count on the compiler to join the accesses. LLVM often fails to, once it has
// merged the shifts with the caller's. Both targets are little-endian and allow unaligned words.

// start panics as an index does if the slice is too short.
func start(b []byte, size int) unsafe.Pointer {
	_ = b[size-1]
	return unsafe.Pointer(unsafe.SliceData(b))
}

func LEUint16(b []byte) uint16 { return *(*uint16)(start(b, 2)) }
func LEUint32(b []byte) uint32 { return *(*uint32)(start(b, 4)) }
func LEUint64(b []byte) uint64 { return *(*uint64)(start(b, 8)) }

func LEPutUint16(b []byte, v uint16) { *(*uint16)(start(b, 2)) = v }
func LEPutUint32(b []byte, v uint32) { *(*uint32)(start(b, 4)) = v }
func LEPutUint64(b []byte, v uint64) { *(*uint64)(start(b, 8)) = v }

func BEUint16(b []byte) uint16 { return bits.ReverseBytes16(LEUint16(b)) }
func BEUint32(b []byte) uint32 { return bits.ReverseBytes32(LEUint32(b)) }
func BEUint64(b []byte) uint64 { return bits.ReverseBytes64(LEUint64(b)) }

func BEPutUint16(b []byte, v uint16) { LEPutUint16(b, bits.ReverseBytes16(v)) }
func BEPutUint32(b []byte, v uint32) { LEPutUint32(b, bits.ReverseBytes32(v)) }
func BEPutUint64(b []byte, v uint64) { LEPutUint64(b, bits.ReverseBytes64(v)) }
