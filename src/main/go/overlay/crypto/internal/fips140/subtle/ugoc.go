//ugoc:drop *.s

package subtle

import "unsafe"

// xorBytes takes the largest pieces that fit. A cipher reads its block at once, which is slow after it was stored in parts.
func xorBytes(to, x, y *byte, length int) {
	done := 0
	for range length / 64 {
		done = xorPiece[uint64, [8]uint64](to, x, y, done)
	}
	if length&32 != 0 {
		done = xorPiece[uint64, [4]uint64](to, x, y, done)
	}
	if length&16 != 0 {
		done = xorPiece[uint64, [2]uint64](to, x, y, done)
	}
	if length&8 != 0 {
		done = xorPiece[uint64, [1]uint64](to, x, y, done)
	}
	for range length & 7 {
		done = xorPiece[byte, [1]byte](to, x, y, done)
	}
}

// xorPiece returns the offset of the next. It reads all before it writes, so that LLVM can use vectors although the
// three may be the same. Both targets allow unaligned words.
func xorPiece[Word byte | uint64, Piece [8]Word | [4]Word | [2]Word | [1]Word](to, x, y *byte, offset int) int {
	at := func(start *byte) *Piece { return (*Piece)(unsafe.Add(unsafe.Pointer(start), offset)) }
	a, b := *at(x), *at(y)
	for i := range len(a) {
		a[i] ^= b[i]
	}
	*at(to) = a
	return offset + int(unsafe.Sizeof(a))
}
