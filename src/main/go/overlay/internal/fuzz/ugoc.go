package fuzz

import (
	"internal/byteorder"
	"unsafe"
)

// These have no initializers, because register may run before this package is initialized.
var (
	// registered has each instrumented package's counters, eight to a word. gc's linker would join them into one array.
	registered [][]uint64

	coverageEnabled  bool
	coverageSnapshot []byte
)

// register is called by the initializer of each package that the compiler has given counters.
func register(first unsafe.Pointer, words int) {
	registered = append(registered, unsafe.Slice((*uint64)(first), words))
	coverageEnabled = true
	coverageSnapshot = append(coverageSnapshot, make([]byte, 8*words)...)
}

// coverage is asked only for its length, now that the two functions below are replaced.
func coverage() []byte { return coverageSnapshot }

func ResetCoverage() {
	for _, words := range registered {
		clear(words)
	}
}

// SnapshotCoverage keeps the highest bit of each counter. It runs after every input, so it takes eight at a time.
func SnapshotCoverage() {
	rest := coverageSnapshot
	for _, words := range registered {
		for i, word := range words {
			word |= word >> 1 & 0x7f7f7f7f7f7f7f7f
			word |= word >> 2 & 0x3f3f3f3f3f3f3f3f
			word |= word >> 4 & 0x0f0f0f0f0f0f0f0f
			byteorder.LEPutUint64(rest[8*i:], word&^(word>>1&0x7f7f7f7f7f7f7f7f))
		}
		rest = rest[8*len(words):]
	}
}

// noteInteger records in how many of their size bytes two integers agree, given their exclusive or. The engine tells
// counters apart by their highest bit, so each number has a bit.
//
//go:norace
func noteInteger(counter *byte, difference uint64, size int) {
	equal := 0
	for ; size > 0; size-- {
		if byte(difference) == 0 {
			equal++
		}
		difference >>= 8
	}
	*counter |= byte(uint(1) << equal >> 1)
}

// noteBytes records how long a prefix two sequences share, up to 32 bytes.
//
//go:norace
func noteBytes(counters *[4]byte, x *byte, xLength int, y *byte, yLength int) {
	limit := min(xLength, yLength, 8*len(counters))
	left, right := unsafe.Slice(x, limit), unsafe.Slice(y, limit)
	for i := 0; i < limit && left[i] == right[i]; i++ {
		counters[i/8] |= 1 << (i % 8)
	}
}
