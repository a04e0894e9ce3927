// The library's assembly and the overlay's give gc's results, at lengths on both sides of their block sizes.
//
// again: GODEBUG=cpu.avx2=off
// again: GODEBUG=cpu.all=off
package main

import (
	"bytes"
	"crypto/aes"
	"crypto/cipher"
	"crypto/ecdh"
	"crypto/md5"
	"crypto/sha1"
	"crypto/sha256"
	"crypto/sha3"
	"crypto/sha512"
	"fmt"
	"hash/crc32"
	"math/big"
	"math/bits"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func main() {
	data := make([]byte, 4200)
	for i := range data {
		data[i] = byte(i*i>>3 + i)
	}
	castagnoli := crc32.MakeTable(crc32.Castagnoli)
	for i, length := range []int{0, 1, 16, 63, 64, 127, 128, 129, 200, 512, 513, 1007, 1024, 1100, 1279, 1280, 4100} {
		text := data[i : i+length]
		block := must(aes.NewCipher(data[7*i:][:16+i%3*8]))

		gcm := must(cipher.NewGCMWithNonceSize(block, 12+i%2))
		nonce := data[:gcm.NonceSize()]
		sealed := gcm.Seal(nil, nonce, text, data[:5*i])
		opened := must(gcm.Open(nil, nonce, sealed, data[:5*i]))

		streamed := make([]byte, length)
		cipher.NewCTR(block, bytes.Repeat([]byte{0xFF}, 16)).XORKeyStream(streamed, text)
		decrypted := make([]byte, 16)
		block.Decrypt(decrypted, sealed)

		digest := sha256.Sum256(text)
		fmt.Printf("%4d %x %x %08x %08x %x %v\n", length, digest[:6], sealed[length:][:6], crc32.ChecksumIEEE(streamed),
			crc32.Update(7, castagnoli, text), decrypted[:4], bytes.Equal(opened, text))
		fmt.Printf("     %x %d %d\n", sha1.Sum(text), bits.OnesCount8(digest[0]|0x80), bits.OnesCount64(^uint64(length)))
		fmt.Printf("     %.6x %.6x %.6x\n", md5.Sum(text), sha512.Sum512(text), sha3.Sum256(text))
	}

	// Words of all ones make the longest chains of carries.
	for words := 1; words < 40; words += 1 + words/12 {
		x := new(big.Int).SetBytes(data[words:][:8*words])
		ones := new(big.Int).SetBytes(bytes.Repeat([]byte{0xFF}, 8*words))
		result := new(big.Int).Mul(x, ones)
		result.Add(result, new(big.Int).Mul(ones, ones)).Sub(result, x).Mul(result, big.NewInt(-3))
		result.Lsh(result, uint(9*words)).Add(result, ones).Rsh(result, uint(words))
		fmt.Printf("%2d %08x\n", words, crc32.ChecksumIEEE([]byte(result.String())))
	}

	for curve, size := range []int{32, 32, 48} {
		key := must([]ecdh.Curve{ecdh.X25519(), ecdh.P256(), ecdh.P384()}[curve].NewPrivateKey(data[:size]))
		fmt.Printf("%x\n", must(key.ECDH(key.PublicKey())))
	}
}
