package gcm

import (
	"crypto/internal/fips140/aes"
	"internal/cpu"
	_ "unsafe" // for go:linkname
)

// Newer processors encrypt and multiply two blocks with one instruction. The functions here take as many whole groups
// of blocks as there are, and return the number of bytes in those.

var hasWideInstructions = cpu.X86.HasAES && cpu.X86.HasVAES && cpu.HasVPCLMULQDQ()

// countWideAES adds to each group of 16 blocks the encryptions of the counters that follow the given one.
//
//go:linkname countWideAES runtime.countWideAES
//go:noescape
func countWideAES(keys *[60]uint32, rounds int, to, from *byte, groups int, counter *[gcmBlockSize]byte)

// absorbWideGHASH takes groups of 8 blocks. With the key's powers, their multiplications do not wait for each other.
//
//go:linkname absorbWideGHASH runtime.absorbWideGHASH
//go:noescape
func absorbWideGHASH(state *element, powers *[8]element, data *byte, groups int)

func (g *GCM) cryptWide(to, from []byte, counter *[gcmBlockSize]byte) int {
	const groupSize = 16 * gcmBlockSize
	groups := len(from) / groupSize
	if groups == 0 || !hasWideInstructions {
		return 0
	}
	keys, rounds := aes.EncryptionKeys(&g.cipher)
	countWideAES(keys, rounds, &to[:len(from)][0], &from[0], groups, counter)
	return groups * groupSize
}

func (g *GCM) absorbWide(state *element, data []byte) int {
	const groupSize = 8 * gcmBlockSize
	groups := len(data) / groupSize
	if groups == 0 || !hasWideInstructions {
		return 0
	}
	absorbWideGHASH(state, &g.powers, &data[0], groups)
	return groups * groupSize
}
