//go:build !math_big_pure_go

//ugoc:drop arith_amd64.s

package big

import _ "unsafe" // for go:linkname

// Most numbers are short, and the tree's assembly takes up to eleven words of arguments on the stack. The loops of
// words_amd64.S take theirs in registers. They are assembly because LLVM does not keep a carry in the flags from one
// round of a loop to the next. Each returns the word that is carried out.

//go:noescape
func addWords(z, x, y *Word, count int) Word

//go:noescape
func subtractWords(z, x, y *Word, count int) Word

// multiplyWords sets z to y*factor + carry. It needs ADX.
//
//go:noescape
func multiplyWords(z, unused, y *Word, count int, factor, carry Word) Word

// accumulateWords sets z to x + y*factor + carry. It needs ADX.
//
//go:noescape
func accumulateWords(z, x, y *Word, count int, factor, carry Word) Word

//go:linkname addVV
func addVV(z, x, y []Word) Word {
	if len(z) == 0 {
		return 0
	}
	return addWords(&z[0], &x[:len(z)][0], &y[:len(z)][0], len(z))
}

//go:linkname subVV
func subVV(z, x, y []Word) Word {
	if len(z) == 0 {
		return 0
	}
	return subtractWords(&z[0], &x[:len(z)][0], &y[:len(z)][0], len(z))
}

//go:linkname mulAddVWW
func mulAddVWW(z, y []Word, factor, carry Word) Word {
	if len(z) <= 2 || !hasADX {
		return mulAddVWW_g(z, y[:len(z)], factor, carry)
	}
	return multiplyWords(&z[0], nil, &y[:len(z)][0], len(z), factor, carry)
}

func addMulVVWW(z, x, y []Word, factor, carry Word) Word {
	if len(z) <= 2 || !hasADX {
		return addMulVVWW_g(z, x[:len(z)], y[:len(z)], factor, carry)
	}
	return accumulateWords(&z[0], &x[:len(z)][0], &y[:len(z)][0], len(z), factor, carry)
}

// LLVM makes vector loops of these.

func lshVU(z, x []Word, shift uint) Word { return lshVU_g(z, x[:len(z)], shift) }
func rshVU(z, x []Word, shift uint) Word { return rshVU_g(z, x[:len(z)], shift) }
