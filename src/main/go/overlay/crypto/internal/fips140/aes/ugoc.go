package aes

import (
	"crypto/internal/fips140/subtle"
	"crypto/internal/fips140deps/byteorder"
	"crypto/internal/fips140deps/cpu"
	_ "unsafe" // for go:linkname
)

// The processor's AES instructions are much faster than the portable code, and unlike its tables they take the same
// time for all data. They use the round keys that the portable code has expanded.

//go:linkname encryptAES runtime.encryptAES
//go:noescape
func encryptAES(keys *[60]uint32, rounds int, to, from *byte, blocks int)

//go:linkname decryptAES runtime.decryptAES
//go:noescape
func decryptAES(keys *[60]uint32, rounds int, to, from *byte, blocks int)

func hasInstructions() bool { return cpu.X86HasAES && cpu.X86HasSSSE3 || cpu.ARM64HasAES }

func encryptBlock(b *Block, to, from []byte) {
	if hasInstructions() {
		encryptAES(&b.enc, b.rounds, &to[:BlockSize][0], &from[:BlockSize][0], 1)
	} else {
		encryptBlockGeneric(&b.blockExpanded, to, from)
	}
}

func decryptBlock(b *Block, to, from []byte) {
	if hasInstructions() {
		decryptAES(&b.dec, b.rounds, &to[:BlockSize][0], &from[:BlockSize][0], 1)
	} else {
		decryptBlockGeneric(&b.blockExpanded, to, from)
	}
}

// EncryptInPlace encrypts one or more whole blocks, each on its own.
func EncryptInPlace(b *Block, blocks []byte) {
	if hasInstructions() {
		encryptAES(&b.enc, b.rounds, &blocks[0], &blocks[0], len(blocks)/BlockSize)
		return
	}
	for ; len(blocks) > 0; blocks = blocks[BlockSize:] {
		encryptBlockGeneric(&b.blockExpanded, blocks, blocks)
	}
}

// ctrBlocks handles up to eight whole blocks.
func ctrBlocks(b *Block, to, from []byte, low, high uint64) {
	var stream [8 * BlockSize]byte
	for block := range len(from) / BlockSize {
		blockLow, blockHigh := add128(low, high, uint64(block))
		byteorder.BEPutUint64(stream[block*BlockSize:], blockHigh)
		byteorder.BEPutUint64(stream[block*BlockSize+8:], blockLow)
	}
	EncryptInPlace(b, stream[:len(from)])
	subtle.XORBytes(to, from, stream[:])
}

// EncryptionKeys returns the round keys, each as four big-endian words, and the number of rounds.
func EncryptionKeys(b *Block) (*[60]uint32, int) { return &b.enc, b.rounds }
