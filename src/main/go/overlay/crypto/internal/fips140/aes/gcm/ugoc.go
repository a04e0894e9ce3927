package gcm

import (
	"crypto/internal/fips140/aes"
	"crypto/internal/fips140/subtle"
	"crypto/internal/fips140deps/byteorder"
	"crypto/internal/fips140deps/cpu"
	_ "unsafe" // for go:linkname
)

// gcmCounterCryptGeneric encrypts many counters at once, so that the processor can overlap their rounds.
func gcmCounterCryptGeneric(cipher *aes.Block, to, from []byte, counter *[gcmBlockSize]byte) {
	const countOffset = gcmBlockSize - 4
	var stream [32 * gcmBlockSize]byte
	count := byteorder.BEUint32(counter[countOffset:])
	for len(from) > 0 {
		filled := 0
		for ; filled < min(len(from), len(stream)); filled += gcmBlockSize {
			block := (*[gcmBlockSize]byte)(stream[filled:])
			*block = *counter
			byteorder.BEPutUint32(block[countOffset:], count)
			count++
		}
		aes.EncryptInPlace(cipher, stream[:filled])
		done := subtle.XORBytes(to, from, stream[:filled])
		to, from = to[done:], from[done:]
	}
	byteorder.BEPutUint32(counter[countOffset:], count)
}

// absorbGHASH adds each block to the state and multiplies that by the key. It works on big-endian 128-bit numbers,
// the low word first, in the field of POLYVAL, which RFC 8452 relates to that of GHASH.
//
//go:linkname absorbGHASH runtime.absorbGHASH
//go:noescape
func absorbGHASH(state, key *[2]uint64, data *byte, blocks int)

// ghashUpdate absorbs data, with zeros up to a whole block.
func ghashUpdate(products *[16]gcmFieldElement, state *gcmFieldElement, data []byte) {
	whole := len(data) - len(data)%gcmBlockSize
	if whole > 0 {
		absorbBlocks(products, state, data[:whole])
	}
	var last [gcmBlockSize]byte
	if copy(last[:], data[whole:]) > 0 {
		absorbBlocks(products, state, last[:])
	}
}

func absorbBlocks(products *[16]gcmFieldElement, state *gcmFieldElement, blocks []byte) {
	if !(cpu.X86HasPCLMULQDQ && cpu.X86HasSSSE3 || cpu.ARM64HasPMULL) {
		updateBlocks(products, state, blocks)
		return
	}
	// An element's "low" half holds its first bytes, and so the high word. POLYVAL needs the key times x.
	h := products[reverseBits(1)]
	carry := h.low >> 63
	key := [2]uint64{h.high<<1 | carry, (h.low<<1 | h.high>>63) ^ -carry&(0xC2<<56)}
	words := [2]uint64{state.high, state.low}
	absorbGHASH(&words, &key, &blocks[0], len(blocks)/gcmBlockSize)
	state.high, state.low = words[0], words[1]
}
