package chacha8rand

import "unsafe"

// A row is one word of ChaCha's matrix, for each of four blocks. LLVM makes a vector of it.
type row = [4]uint32

// block takes the four blocks through each round together. The tree's portable code finishes them one by one.
func block(seed *[4]uint64, blocks *[32]uint64, counter uint32) {
	const keyStart, keyEnd = 4, 12
	rows := (*[16]row)(unsafe.Pointer(blocks))
	setup(seed, rows, counter)
	key := [keyEnd - keyStart]row(rows[keyStart:])
	for range 4 {
		mixColumnsAndDiagonals(rows)
	}
	for i, words := range &key {
		for lane, word := range words {
			rows[keyStart+i][lane] += word
		}
	}
}

//go:noinline
func mixColumnsAndDiagonals(rows *[16]row) {
	for lane := range 4 {
		mix := func(a, b, c, d int) {
			rows[a][lane], rows[b][lane], rows[c][lane], rows[d][lane] =
				qr(rows[a][lane], rows[b][lane], rows[c][lane], rows[d][lane])
		}
		mix(0, 4, 8, 12)
		mix(1, 5, 9, 13)
		mix(2, 6, 10, 14)
		mix(3, 7, 11, 15)
		mix(0, 5, 10, 15)
		mix(1, 6, 11, 12)
		mix(2, 7, 8, 13)
		mix(3, 4, 9, 14)
	}
}
