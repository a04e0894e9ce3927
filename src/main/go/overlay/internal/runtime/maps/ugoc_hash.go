package maps

import (
	"internal/runtime/math"
	"unsafe"
)

// All hashes are built from one step: multiply two words to 128 bits and fold the halves together.
// Each input word is first masked with a random key, so that nobody outside can choose colliding inputs.

// HashKeys are set by the runtime before anything is hashed.
var HashKeys [4]uint64

func FoldedProduct(a, b uint64) uint64 {
	high, low := math.Mul64(a, b)
	return high ^ low
}

// HashWord is the hash of every key of 4 or 8 plain bytes. Each bit of the result depends on every bit of the word.
func HashWord(word uint64, seed uintptr) uintptr {
	return uintptr(FoldedProduct(FoldedProduct(word^uint64(seed), 0x9E3779B97F4A7C15), 0xD6E8FEB86659FD93))
}

// HashPair is the hash of every key of 16 plain bytes.
func HashPair(first, second uint64, seed uintptr) uintptr {
	return HashWord(second, uintptr(FoldedProduct(first^uint64(seed), 0xA0761D6478BD642F)))
}

// SeedForType is what the contents of an interface are hashed with.
func SeedForType(typeHash uint32, seed uintptr) uintptr {
	return seed + uintptr(typeHash)*0x9E3779B97F4A7C15
}

// LongestShort is the most bytes that shortWords can cover.
const LongestShort = 16

// shortWords has every byte in it, so two texts of one size are equal if their words are.
//
//ugoc:inline
func shortWords(p unsafe.Pointer, size uintptr) pair {
	if size >= 4 {
		at := func(offset uintptr) uint64 { return uint64(*(*uint32)(unsafe.Add(p, offset))) }
		inner := size / 8 * 4
		return pair{at(0) | at(size-4)<<32, at(inner) | at(size-4-inner)<<32}
	}
	if size > 0 {
		at := func(offset uintptr) uint64 { return uint64(*(*uint8)(unsafe.Add(p, offset))) }
		return pair{at(0) | at(size/2)<<8, at(size - 1)}
	}
	return pair{}
}

// HashShort is the hash of a text of up to LongestShort bytes.
//
//ugoc:inline
func HashShort(p unsafe.Pointer, seed, size uintptr) uintptr {
	words := shortWords(p, size)
	return FinishHash(words.first, words.second, uint64(seed)^HashKeys[0], size)
}

// FinishHash mixes the last two words of a text into the state.
func FinishHash(first, last, state uint64, size uintptr) uintptr {
	return uintptr(FoldedProduct(FoldedProduct(first^HashKeys[1], last^state)+uint64(size), 0x9E3779B97F4A7C15))
}
