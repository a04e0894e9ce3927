// The library's loops and the runtime's assembly get the only pointers to objects that exactly fill their size classes.
//
// again: GODEBUG=gcstress=2
package main

import (
	"bytes"
	"crypto/aes"
	"crypto/cipher"
	"crypto/sha1"
	"crypto/sha256"
	"hash/crc32"
	"math/big"
	"os"
	"strconv"
	"unicode/utf8"
)

const text = "the quick brown fox jumps over the lazy dog, and then over a cat"

//go:noinline
func fresh(n int) []byte {
	s := make([]byte, n)
	for i := 0; i < n; i += copy(s[i:], text) {
	}
	s[n-1] = '!'
	return s
}

func show(name string, values ...int) {
	for _, value := range values {
		name += " " + strconv.Itoa(value)
	}
	os.Stdout.WriteString(name + "\n")
}

func digest(data []byte) int { return int(crc32.ChecksumIEEE(data)) }

func number(n int) *big.Int { return new(big.Int).SetBytes(fresh(n)) }

func main() {
	block, _ := aes.NewCipher(fresh(32))
	sealer, _ := cipher.NewGCM(block)
	for _, n := range []int{8, 16, 48, 128, 512} {
		show("search", bytes.IndexByte(fresh(n), '!'), bytes.LastIndexByte(fresh(n), 'h'), bytes.Count(fresh(n), []byte("o")),
			bytes.Index(fresh(n), fresh(n)[n-3:]), utf8.RuneCount(fresh(n)))
		show("compare", bytes.Compare(fresh(n), fresh(n)), bytes.Compare(fresh(n), fresh(2 * n)[:n]))
		show("copy", digest(bytes.Clone(fresh(n))), digest(append(fresh(n), fresh(n)...)), digest(bytes.Repeat(fresh(n), 2)))
		one, other := sha1.Sum(fresh(n)), sha256.Sum256(fresh(n))
		show("hash", digest(fresh(n)), digest(one[:]), digest(other[:]))
		stream := make([]byte, n)
		cipher.NewCTR(block, fresh(16)).XORKeyStream(stream, fresh(n))
		show("cipher", digest(stream), digest(sealer.Seal(nil, fresh(12), fresh(n), fresh(n))))
		size := min(n, 128)
		sum := new(big.Int).Add(number(size), new(big.Int).Mul(number(size), number(size)))
		show("big", digest(sum.Sub(sum, number(size)).Bytes()))
	}
}
