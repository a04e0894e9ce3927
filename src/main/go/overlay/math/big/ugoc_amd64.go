package big

import (
	"internal/cpu"
	_ "unsafe" // for go:linkname
)

// LLVM does not keep a carry in the flags from one round of a loop to the next, so these loops are in assembly.
// Each returns the word that is carried out.

//go:linkname addWords runtime.addWords
//go:noescape
func addWords(z, x, y *Word, count int) Word

//go:linkname subtractWords runtime.subtractWords
//go:noescape
func subtractWords(z, x, y *Word, count int) Word

// multiplyWords sets z to y*factor + carry.
//
//go:linkname multiplyWords runtime.multiplyWords
//go:noescape
func multiplyWords(z, unused, y *Word, count int, factor, carry Word) Word

// accumulateWords sets z to x + y*factor + carry.
//
//go:linkname accumulateWords runtime.accumulateWords
//go:noescape
func accumulateWords(z, x, y *Word, count int, factor, carry Word) Word

func suitsKernel(z []Word) bool { return len(z) > 2 && cpu.X86.HasADX && cpu.X86.HasBMI2 }

func addVV(z, x, y []Word) Word {
	if !suitsKernel(z) {
		return addVV_g(z, x, y)
	}
	return addWords(&z[0], &x[:len(z)][0], &y[:len(z)][0], len(z))
}

func subVV(z, x, y []Word) Word {
	if !suitsKernel(z) {
		return subVV_g(z, x, y)
	}
	return subtractWords(&z[0], &x[:len(z)][0], &y[:len(z)][0], len(z))
}

func mulAddVWW(z, y []Word, factor, carry Word) Word {
	if !suitsKernel(z) {
		return mulAddVWW_g(z, y, factor, carry)
	}
	return multiplyWords(&z[0], nil, &y[:len(z)][0], len(z), factor, carry)
}

func addMulVVWW(z, x, y []Word, factor, carry Word) Word {
	if !suitsKernel(z) {
		return addMulVVWW_g(z, x, y, factor, carry)
	}
	return accumulateWords(&z[0], &x[:len(z)][0], &y[:len(z)][0], len(z), factor, carry)
}
