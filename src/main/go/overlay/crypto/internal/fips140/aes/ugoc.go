package aes

import (
	"crypto/internal/fips140/subtle"
	"crypto/internal/fips140deps/byteorder"
	"crypto/internal/fips140deps/cpu"
	"math/bits"
	_ "unsafe" // for go:linkname
)

// The processor's AES instructions are much faster than the portable code, and unlike its tables they take the same
// time for all data. They use round keys in the portable code's form.

//go:linkname encryptAES runtime.encryptAES
//go:noescape
func encryptAES(keys *[60]uint32, rounds int, to, from *byte, blocks int)

//go:linkname decryptAES runtime.decryptAES
//go:noescape
func decryptAES(keys *[60]uint32, rounds int, to, from *byte, blocks int)

// substituteAES passes each byte through the S-box.
//
//go:linkname substituteAES runtime.substituteAES
func substituteAES(word uint32) uint32

func hasInstructions() bool { return cpu.X86HasAES && cpu.X86HasSSSE3 || cpu.ARM64HasAES }

// expandKeyGeneric computes the schedule of FIPS 197, and with the instructions looks no secret up in a table.
func expandKeyGeneric(b *blockExpanded, key []byte) {
	substitute := subw
	if hasInstructions() {
		substitute = substituteAES
	}
	keyWords, words := len(key)/4, b.roundKeysSize()
	for i := range keyWords {
		b.enc[i] = byteorder.BEUint32(key[4*i:])
	}
	for start, constant := keyWords, uint32(1)<<24; start < words; start, constant = start+keyWords, double(constant) {
		word := substitute(bits.RotateLeft32(b.enc[start-1], 8)) ^ constant
		for i := start; i < min(start+keyWords, words); i++ {
			if keyWords == 8 && i == start+4 {
				word = substitute(word)
			}
			word ^= b.enc[i-keyWords]
			b.enc[i] = word
		}
	}
	for i, word := range b.enc[:words] {
		round := i / 4
		if round != 0 && round != b.rounds {
			word = unmixColumn(word)
		}
		b.dec[4*(b.rounds-round)+i%4] = word
	}
}

// double multiplies each of four bytes by x in the field of AES.
func double(column uint32) uint32 { return column&0x7F7F7F7F<<1 ^ column>>7&0x01010101*0x1B }

// unmixColumn is InvMixColumns, whose polynomial is that of MixColumns times 4x² + 5.
func unmixColumn(column uint32) uint32 {
	column ^= double(double(column ^ bits.RotateLeft32(column, 16)))
	pairs := column ^ bits.RotateLeft32(column, 8)
	return column ^ double(pairs) ^ pairs ^ bits.RotateLeft32(pairs, 16)
}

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
