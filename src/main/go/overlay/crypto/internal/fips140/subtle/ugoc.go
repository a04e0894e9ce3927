//ugoc:drop *.s

package subtle

import "unsafe"

// xorBytes reads each piece before it writes it, so that it is as fast in place. Both targets allow unaligned words.
func xorBytes(to, x, y *byte, length int) {
	type piece [4]uint64
	at := func(start *byte, offset int) unsafe.Pointer { return unsafe.Add(unsafe.Pointer(start), offset) }
	done := 0
	for ; done+32 <= length; done += 32 {
		a, b := *(*piece)(at(x, done)), *(*piece)(at(y, done))
		*(*piece)(at(to, done)) = piece{a[0] ^ b[0], a[1] ^ b[1], a[2] ^ b[2], a[3] ^ b[3]}
	}
	// A cipher reads its block in one piece, which is slow after it was stored in two.
	if done+16 <= length {
		a, b := *(*[2]uint64)(at(x, done)), *(*[2]uint64)(at(y, done))
		*(*[2]uint64)(at(to, done)) = [2]uint64{a[0] ^ b[0], a[1] ^ b[1]}
		done += 16
	}
	for ; done+8 <= length; done += 8 {
		*(*uint64)(at(to, done)) = *(*uint64)(at(x, done)) ^ *(*uint64)(at(y, done))
	}
	for ; done < length; done++ {
		*(*byte)(at(to, done)) = *(*byte)(at(x, done)) ^ *(*byte)(at(y, done))
	}
}
