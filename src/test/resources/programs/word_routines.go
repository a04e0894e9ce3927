// Operations on whole words that the compiler or the overlay reshapes, against the same done bit by bit or byte by byte.
package main

import (
	"encoding/binary"
	"fmt"
	"math/bits"
)

var edges = []uint64{0, 1, 2, 1<<32 - 1, 1 << 32, 1<<63 - 1, 1 << 63, 1<<64 - 2, 1<<64 - 1}

func addByBits(x, y, carry uint64) (sum, carryOut uint64) {
	for i := range 64 {
		total := x>>i&1 + y>>i&1 + carry
		sum, carry = sum|total&1<<i, total>>1
	}
	return sum, carry
}

// Each carry passes from one round to the next.
func carries() (wrong int) {
	for _, x := range edges {
		var carry, borrow uint64
		for _, y := range edges {
			for _, y := range []uint64{y, ^y, x, y} {
				sum, carryOut := addByBits(x, y, carry)
				difference, noBorrow := addByBits(x, ^y, 1-borrow)
				var s, d uint64
				s, carry = bits.Add64(x, y, carry)
				d, borrow = bits.Sub64(x, y, borrow)
				if s != sum || carry != carryOut || d != difference || borrow != 1-noBorrow {
					wrong++
				}
			}
		}
	}
	return wrong
}

var tables [8][256]uint32

//go:noinline
func lookUp(sum uint32, x uint64) (partial, whole uint32) {
	partial = sum ^ tables[0][byte(x)] ^ tables[1][byte(x>>8)] ^ tables[2][byte(x>>16)]
	return partial, partial ^ tables[3][byte(x>>24)] ^ tables[4][byte(x>>32)] ^
		tables[5][byte(x>>40)] ^ tables[6][byte(x>>48)] ^ tables[7][x>>56]
}

func failure(f func()) (reason any) {
	defer func() { reason = recover() }()
	f()
	return nil
}

func byteOrder(order binary.ByteOrder) {
	b := make([]byte, 16)
	order.PutUint16(b[1:], 0x0102)
	order.PutUint32(b[3:], 0x03040506)
	order.PutUint64(b[7:], 0x0708090a0b0c0d0e)
	fmt.Printf("%x %x %x %x\n", b, order.Uint16(b[2:]), order.Uint32(b[1:]), order.Uint64(b[5:]))
	fmt.Println(failure(func() { order.PutUint64(b[:7], 0) }), b[1])
	fmt.Println(failure(func() { order.Uint32(b[13:]) }))
	fmt.Println(failure(func() { order.Uint16(nil) }))
}

// The conversion may share the string's bytes only if nothing writes to them.
//
//go:noinline
func overwrite(text string) uint32 {
	b := []byte(text)
	binary.BigEndian.PutUint16(b, 0x2121)
	return binary.BigEndian.Uint32(b)
}

func main() {
	fmt.Println(carries(), "wrong carries")

	for i := range 8 * 256 {
		tables[i/256][i%256] = uint32(i*i) * 2654435761
	}
	fmt.Println(lookUp(7, 0x0123456789abcdef))

	byteOrder(binary.LittleEndian)
	byteOrder(binary.BigEndian)
	text := fmt.Sprint(1234)
	fmt.Printf("%x %s\n", overwrite(text), text)
}
