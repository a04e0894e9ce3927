package gcm

import (
	"crypto/internal/fips140/aes"
	"crypto/internal/fips140/subtle"
	"crypto/internal/fips140deps/byteorder"
	"crypto/internal/fips140deps/cpu"
	_ "unsafe" // for go:linkname
)

// An element is a big-endian 128-bit number, the low word first, in the field of POLYVAL. RFC 8452 relates that field
// to the one of GHASH, and it suits carry-less multiplication better.
type element [2]uint64

type gcmPlatformData struct {
	powers [8]element // of the hash key, falling to the first
}

// absorbGHASH adds each block to the state and multiplies that by the key.
//
//go:linkname absorbGHASH runtime.absorbGHASH
//go:noescape
func absorbGHASH(state, key *element, data *byte, blocks int)

func canMultiply() bool { return cpu.X86HasPCLMULQDQ && cpu.X86HasSSSE3 || cpu.ARM64HasPMULL }

func initGCM(g *GCM) {
	if !canMultiply() {
		return
	}
	var zeros, hashKey [gcmBlockSize]byte
	aes.EncryptBlockInternal(&g.cipher, hashKey[:], zeros[:])
	high, low := byteorder.BEUint64(hashKey[:]), byteorder.BEUint64(hashKey[8:])
	// POLYVAL needs the key times x.
	carry := high >> 63
	key := element{low<<1 | carry, (high<<1 | low>>63) ^ -carry&(0xC2<<56)}
	power := key
	for i := range g.powers {
		g.powers[len(g.powers)-1-i] = power
		absorbGHASH(&power, &key, &zeros[0], 1)
	}
}

func seal(out []byte, g *GCM, nonce, plaintext, data []byte) {
	if !canMultiply() {
		sealGeneric(out, g, nonce, plaintext, data)
		return
	}
	var counter, tag [gcmBlockSize]byte
	g.start(&counter, &tag, nonce)
	g.crypt(out, plaintext, &counter)
	g.addHash(&tag, data, out[:len(plaintext)])
	copy(out[len(plaintext):], tag[:])
}

func open(out []byte, g *GCM, nonce, sealed, data []byte) error {
	if !canMultiply() {
		return openGeneric(out, g, nonce, sealed, data)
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

// crypt encrypts many counters at once, so that the processor can overlap their rounds.
func (g *GCM) crypt(to, from []byte, counter *[gcmBlockSize]byte) {
	var stream [8 * gcmBlockSize]byte
	done := g.cryptWide(to, from, counter)
	count := byteorder.BEUint32(counter[gcmStandardNonceSize:]) + uint32(done/gcmBlockSize)
	for done < len(from) {
		filled := 0
		for ; filled < min(len(from)-done, len(stream)); filled += gcmBlockSize {
			count++
			block := (*[gcmBlockSize]byte)(stream[filled:])
			*block = *counter
			byteorder.BEPutUint32(block[gcmStandardNonceSize:], count)
		}
		aes.EncryptInPlace(&g.cipher, stream[:filled])
		done += subtle.XORBytes(to[done:], from[done:], stream[:filled])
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
	data = data[g.absorbWide(state, data):]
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
