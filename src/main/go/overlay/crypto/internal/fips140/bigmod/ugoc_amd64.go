package bigmod

import (
	"crypto/internal/fips140deps/cpu"
	"unsafe"
)

// accumulateWords sets z to x + y*factor + carry. Its time depends on the count alone.
//
//go:linkname accumulateWords runtime.accumulateWords
//go:noescape
func accumulateWords(z, x, y *uint, count int, factor, carry uint) uint

func accumulate(z, y *uint, factor uint, bits int) uint {
	if cpu.X86HasADX && cpu.X86HasBMI2 {
		return accumulateWords(z, z, y, bits/_W, factor, 0)
	}
	return addMulVVW(unsafe.Slice(z, bits/_W), unsafe.Slice(y, bits/_W), factor)
}

func addMulVVW1024(z, y *uint, factor uint) uint { return accumulate(z, y, factor, 1024) }
func addMulVVW1536(z, y *uint, factor uint) uint { return accumulate(z, y, factor, 1536) }
func addMulVVW2048(z, y *uint, factor uint) uint { return accumulate(z, y, factor, 2048) }
