package runtime

import (
	"internal/bytealg"
	"internal/runtime/sys"
	"unsafe"
)

// scratchLength is the length of the buffers that compiled code lends for results that do not escape.
const scratchLength = 32

// newText returns room for a string of n bytes, which the caller must fill.
func newText(scratch *[scratchLength]byte, n int) unsafe.Pointer {
	if scratch != nil && n <= scratchLength {
		return unsafe.Pointer(scratch)
	}
	return mallocgc(uintptr(n), nil, false)
}

func textAt(p unsafe.Pointer, n int) string {
	return *(*string)(unsafe.Pointer(&slice{array: p, len: n}))
}

func textData(s string) unsafe.Pointer {
	return unsafe.Pointer(unsafe.StringData(s))
}

// mayShare reports whether a concatenation may return an operand itself. An operand may lie on the
// stack, and then a result that escapes, and so has no scratch buffer, needs a copy.
func mayShare(scratch *[scratchLength]byte, operand string) bool {
	return scratch != nil || !mayBeOnStack(uintptr(textData(operand)))
}

func concatstring2(scratch *[scratchLength]byte, a, b string) string {
	if len(a) == 0 && mayShare(scratch, b) {
		return b
	}
	if len(b) == 0 && mayShare(scratch, a) {
		return a
	}
	text := newText(scratch, len(a)+len(b))
	moveWithoutBarrier(text, textData(a), uintptr(len(a)))
	moveWithoutBarrier(unsafe.Add(text, len(a)), textData(b), uintptr(len(b)))
	return textAt(text, len(a)+len(b))
}

func concatstrings(scratch *[scratchLength]byte, parts []string) string {
	length, last := 0, ""
	for _, part := range parts {
		if len(part) > 0 {
			length += len(part)
			last = part
		}
	}
	if length == len(last) && mayShare(scratch, last) {
		return last
	}
	text := newText(scratch, length)
	filled := 0
	for _, part := range parts {
		moveWithoutBarrier(unsafe.Add(text, filled), textData(part), uintptr(len(part)))
		filled += len(part)
	}
	return textAt(text, length)
}

// cmpstring compares the first bytes as one number. Most strings that are sorted differ there, at a place that is hard
// to predict.
func cmpstring(a, b string) int {
	shared := uintptr(min(len(a), len(b)))
	first, second := leadingBytes(textData(a), shared), leadingBytes(textData(b), shared)
	if first == second {
		if shared > wordSize {
			return compareLongStrings(a, b)
		}
		first, second = uint64(len(a)), uint64(len(b))
	}
	return order(first, second)
}

// leadingBytes has the first eight of so many bytes, with the first as its highest. Of fewer it has some twice.
//
//ugoc:inline
func leadingBytes(p unsafe.Pointer, size uintptr) uint64 {
	if size >= 4 {
		return sys.Bswap64(uint64(*(*uint32)(p)) | uint64(*(*uint32)(unsafe.Add(p, min(size, 8)-4)))<<32)
	}
	if size > 0 {
		return uint64(*(*byte)(p))<<16 | uint64(*(*byte)(unsafe.Add(p, size/2)))<<8 | uint64(*(*byte)(unsafe.Add(p, size-1)))
	}
	return 0
}

// compareLongStrings spares cmpstring a frame.
//
//go:noinline
func compareLongStrings(a, b string) int {
	if difference := compareMemory(textData(a), textData(b), uintptr(min(len(a), len(b)))); difference != 0 {
		return order(difference, 0)
	}
	return order(len(a), len(b))
}

func order[T int | int32 | uint64](a, b T) (result int) {
	if a > b {
		result = 1
	}
	if a < b {
		result--
	}
	return result
}

//go:linkname compareMemory memcmp
//go:noescape
func compareMemory(a, b unsafe.Pointer, n uintptr) int32

func slicebytetostring(scratch *[scratchLength]byte, data *byte, n int) string {
	switch n {
	case 0:
		return ""
	case 1:
		return textAt(unsafe.Pointer(&staticuint64s[*data]), 1)
	}
	text := newText(scratch, n)
	moveWithoutBarrier(text, unsafe.Pointer(data), uintptr(n))
	return textAt(text, n)
}

func stringtoslicebyte(scratch *[scratchLength]byte, s string) []byte {
	var bytes []byte
	if scratch != nil && len(s) <= scratchLength {
		clear(scratch[:])
		bytes = scratch[:len(s)]
	} else {
		bytes = makeUnfilled[byte](len(s))
	}
	copy(bytes, s)
	return bytes
}

// makeUnfilled makes a slice with all the capacity that its size class has. The caller must fill its length.
func makeUnfilled[T byte | rune](length int) []T {
	elementSize := unsafe.Sizeof(T(0))
	if uintptr(length) > maxAlloc/elementSize {
		panic(errorString("makeslice: len out of range"))
	}
	used := uintptr(length) * elementSize
	size := roundupsize(used, true)
	array := mallocgc(size, nil, false)
	if size > used {
		memclrNoHeapPointers(unsafe.Add(array, used), size-used)
	}
	return *(*[]T)(unsafe.Pointer(&slice{array, length, int(size / elementSize)}))
}

//go:linkname bytealgMakeNoZero internal/bytealg.MakeNoZero
func bytealgMakeNoZero(length int) []byte {
	return makeUnfilled[byte](length)
}

func stringtoslicerune(scratch *[scratchLength]rune, s string) []rune {
	count := 0
	for range s {
		count++
	}
	var runes []rune
	if scratch != nil && count <= scratchLength {
		clear(scratch[:])
		runes = scratch[:count]
	} else {
		runes = makeUnfilled[rune](count)
	}
	count = 0
	for _, r := range s {
		runes[count] = r
		count++
	}
	return runes
}

func slicerunetostring(scratch *[scratchLength]byte, runes []rune) string {
	length := 0
	for _, r := range runes {
		length += encodedLength(r)
	}
	text := unsafe.Slice((*byte)(newText(scratch, length)), length)
	filled := 0
	for _, r := range runes {
		filled += encodeRune(text[filled:], r)
	}
	return textAt(unsafe.Pointer(unsafe.SliceData(text)), filled)
}

func intstring(scratch *[4]byte, value int64) string {
	if uint64(value) < 0x80 {
		return textAt(unsafe.Pointer(&staticuint64s[value]), 1)
	}
	r := rune(value)
	if int64(r) != value {
		r = replacementRune
	}
	if scratch == nil {
		scratch = (*[4]byte)(mallocgc(4, nil, false))
	}
	return textAt(unsafe.Pointer(scratch), encodeRune(scratch[:], r))
}

// cString returns the text before the first zero byte, without copying it.
func cString(p *byte) string {
	const ones, tops = 0x0101010101010101, 0x8080808080808080
	// An aligned word never reaches into another page.
	start := uintptr(unsafe.Pointer(p))
	address := start &^ (wordSize - 1)
	word := *(*uint64)(unsafe.Pointer(address)) | (1<<(8*(start-address)) - 1)
	for (word-ones)&^word&tops == 0 {
		address += wordSize
		word = *(*uint64)(unsafe.Pointer(address))
	}
	return textAt(unsafe.Pointer(p), int(address-start)+sys.TrailingZeros64((word-ones)&^word&tops)/8)
}

// cutAt splits a string around the first separator.
func cutAt(s string, separator byte) (before, after string, found bool) {
	if at := bytealg.IndexByteString(s, separator); at >= 0 {
		return s[:at], s[at+1:], true
	}
	return s, "", false
}

func startsWith(s, prefix string) bool {
	return len(s) >= len(prefix) && s[:len(prefix)] == prefix
}
