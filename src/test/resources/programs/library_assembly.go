// These packages call their assembly on any processor, so the interpreter needs their portable code.
package main

import (
	"crypto/md5"
	"fmt"
	"hash/crc32"
	"math/big"
	"math/bits"
)

func main() {
	number := new(big.Int).Exp(big.NewInt(7), big.NewInt(200), nil)
	number.Sub(number, new(big.Int).Rsh(number, 3))
	fmt.Printf("%v\n%x %08x\n", number, md5.Sum(number.Bytes()), crc32.ChecksumIEEE(number.Bytes()))
	fmt.Println(bits.Div64(1<<63, 12345, 1<<63+uint64(number.BitLen())))
}
