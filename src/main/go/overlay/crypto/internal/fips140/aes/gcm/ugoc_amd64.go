//go:build !purego

//ugoc:rename initGCM initNarrow seal sealNarrow open openNarrow

package gcm

import (
	"crypto/internal/fips140/aes"
	"crypto/internal/fips140/subtle"
	"crypto/internal/fips140deps/byteorder"
	"internal/cpu"
)

// Newer processors encrypt and multiply two blocks with one instruction, which the tree's assembly does not use.
var hasWideInstructions = cpu.X86.HasVAES && cpu.HasVPCLMULQDQ()

// For less than this, the tree's code is as quick.
const shortestWide = 1024

func isWide() bool { return supportsAESGCM && hasWideInstructions }

// An element is a big-endian 128-bit number, the low word first, in the field of POLYVAL. RFC 8452 relates that field
// to the one of GHASH, and it suits carry-less multiplication better.
type element [2]uint64

type gcmPlatformData struct {
	productTable [256]byte  // for the tree's assembly
	powers       [8]element // of the hash key, falling to the first
}

// countWideAES adds to each group of 16 blocks the encryptions of the counters that follow the given one.
//
//go:noescape
func countWideAES(keys *uint32, rounds int, to, from *byte, groups int, counter *[gcmBlockSize]byte)

// absorbGHASH adds each block to the state and multiplies that by the key.
//
//go:noescape
func absorbGHASH(state, key *element, data *byte, blocks int)

// absorbWideGHASH takes groups of 8 blocks. With the key's powers, their multiplications do not wait for each other.
//
//go:noescape
func absorbWideGHASH(state *element, powers *[8]element, data *byte, groups int)

func initGCM(g *GCM) {
	initNarrow(g)
	if !isWide() {
		return
	}
	var zeros, hashKey [gcmBlockSize]byte
	aes.EncryptBlockInternal(&g.cipher, hashKey[:], zeros[:])
	high, low := byteorder.BEUint64(hashKey[:]), byteorder.BEUint64(hashKey[8:])
	// POLYVAL needs the key times x.
	carry := high >> 63
	key := element{low<<1 | carry, (high<<1 | low>>63) ^ -carry&(0xC2<<56)}
	power := func(exponent int) *element { return &g.powers[len(g.powers)-exponent] }
	*power(1) = key
	// Products of two halves need not all wait for each other.
	for exponent := 2; exponent <= len(g.powers); exponent++ {
		*power(exponent) = *power(exponent / 2)
		absorbGHASH(power(exponent), power(exponent-exponent/2), &zeros[0], 1)
	}
}

func seal(out []byte, g *GCM, nonce, plaintext, data []byte) {
	if len(plaintext) < shortestWide || !isWide() {
		sealNarrow(out, g, nonce, plaintext, data)
		return
	}
	var counter, tag [gcmBlockSize]byte
	g.start(&counter, &tag, nonce)
	g.crypt(out, plaintext, &counter)
	g.addHash(&tag, data, out[:len(plaintext)])
	copy(out[len(plaintext):], tag[:])
}

func open(out []byte, g *GCM, nonce, sealed, data []byte) error {
	if len(sealed) < shortestWide || !isWide() {
		return openNarrow(out, g, nonce, sealed, data)
	}
	var counter, tag [gcmBlockSize]byte
	length := len(sealed) - g.tagSize
	g.start(&counter, &tag, nonce)
	g.addHash(&tag, data, sealed[:length])
	if subtle.ConstantTimeCompare(tag[:g.tagSize], sealed[length:]) == 0 {
		return errOpen
	}
	g.crypt(out, sealed[:length], &counter)
	return nil
}

// start sets the counter that comes before the message's first, and encrypts it to begin the tag.
func (g *GCM) start(counter, tag *[gcmBlockSize]byte, nonce []byte) {
	if len(nonce) == gcmStandardNonceSize {
		*(*[gcmStandardNonceSize]byte)(counter[:]) = [gcmStandardNonceSize]byte(nonce)
		byteorder.BEPutUint32(counter[gcmStandardNonceSize:], 1)
	} else {
		g.addHash(counter, nil, nonce)
	}
	aes.EncryptBlockInternal(&g.cipher, tag[:], counter[:])
}

// crypt adds to a text the encryptions of the counters that follow the given one, which it uses up.
func (g *GCM) crypt(to, from []byte, counter *[gcmBlockSize]byte) {
	const groupSize = 16 * gcmBlockSize
	keys := aes.EncryptionKeySchedule(&g.cipher)
	rounds := len(keys)/4 - 1
	whole := len(from) / groupSize * groupSize
	if whole > 0 {
		countWideAES(&keys[0], rounds, &to[:whole][0], &from[0], whole/groupSize, counter)
	}
	if whole < len(from) {
		count := counter[gcmStandardNonceSize:]
		byteorder.BEPutUint32(count, byteorder.BEUint32(count)+uint32(whole/gcmBlockSize))
		var stream [groupSize]byte
		countWideAES(&keys[0], rounds, &stream[0], &stream[0], 1, counter)
		subtle.XORBytes(to[whole:], from[whole:], stream[:])
	}
}

// addHash adds the GHASH of two texts and their lengths to a block.
func (g *GCM) addHash(block *[gcmBlockSize]byte, first, second []byte) {
	var state element
	g.absorb(&state, first)
	g.absorb(&state, second)
	var zeros [gcmBlockSize]byte
	state[1] ^= 8 * uint64(len(first))
	state[0] ^= 8 * uint64(len(second))
	absorbGHASH(&state, g.hashKey(), &zeros[0], 1)
	byteorder.BEPutUint64(block[:], byteorder.BEUint64(block[:])^state[1])
	byteorder.BEPutUint64(block[8:], byteorder.BEUint64(block[8:])^state[0])
}

// absorb hashes data, with zeros up to a whole block.
func (g *GCM) absorb(state *element, data []byte) {
	const groupSize = 8 * gcmBlockSize
	if groups := len(data) / groupSize; groups > 0 {
		absorbWideGHASH(state, &g.powers, &data[0], groups)
		data = data[groups*groupSize:]
	}
	blocks := len(data) / gcmBlockSize
	if blocks > 0 {
		absorbGHASH(state, g.hashKey(), &data[0], blocks)
	}
	if rest := data[blocks*gcmBlockSize:]; len(rest) > 0 {
		var last [gcmBlockSize]byte
		copy(last[:], rest)
		absorbGHASH(state, g.hashKey(), &last[0], 1)
	}
}

func (g *GCM) hashKey() *element { return &g.powers[len(g.powers)-1] }
