package runtime

import (
	"internal/abi"
	"internal/runtime/maps"
	"internal/runtime/math"
	"unsafe"
)

// All hashes are built from one step: multiply two words to 128 bits and fold the halves together.
// Each input word is first masked with a random key, so that nobody outside can choose colliding inputs.

// hashKeys are set by seedRandomness.
var hashKeys [4]uint64

// hashSpread is 2^64 divided by the golden ratio. Multiplying by it spreads neighbouring numbers evenly.
const hashSpread = 0x9E3779B97F4A7C15

func foldedProduct(a, b uint64) uint64 {
	high, low := math.Mul64(a, b)
	return high ^ low
}

func memhash32(p unsafe.Pointer, seed uintptr) uintptr {
	return maps.HashWord(uint64(*(*uint32)(p)), seed)
}

func memhash64(p unsafe.Pointer, seed uintptr) uintptr {
	return maps.HashWord(*(*uint64)(p), seed)
}

func memhash128(p unsafe.Pointer, seed uintptr) uintptr {
	return maps.HashPair(uint64At(p, 0), uint64At(p, 8), seed)
}

func strhash(p unsafe.Pointer, seed uintptr) uintptr {
	s := *(*string)(p)
	return memhash(textData(s), seed, uintptr(len(s)))
}

func byteAt(p unsafe.Pointer, offset uintptr) uint64 { return uint64(*(*uint8)(unsafe.Add(p, offset))) }
func uint32At(p unsafe.Pointer, offset uintptr) uint64 {
	return uint64(*(*uint32)(unsafe.Add(p, offset)))
}
func uint64At(p unsafe.Pointer, offset uintptr) uint64 { return *(*uint64)(unsafe.Add(p, offset)) }

// memhash hashes size bytes. The lengths of keys are hard to predict, so each of its cases covers a wide range of them,
// with loads that may overlap.
func memhash(p unsafe.Pointer, seed, size uintptr) uintptr {
	state := uint64(seed) ^ hashKeys[0]
	var first, last uint64
	switch {
	case size-4 <= 16-4:
		inner := size / 8 * 4
		first, last = uint32At(p, 0)|uint32At(p, size-4)<<32, uint32At(p, inner)|uint32At(p, size-4-inner)<<32
	case size > 16:
		// Three chains that do not wait for each other keep the multiplier busy.
		second, third := state, state
		done := uintptr(0)
		for ; size-done > 48; done += 48 {
			state = absorb(p, done, hashKeys[1], state)
			second = absorb(p, done+16, hashKeys[2], second)
			third = absorb(p, done+32, hashKeys[3], third)
		}
		start := size - min(size, 48)
		state = absorb(p, start, hashKeys[2], state) ^ (absorb(p, (start+size-16)/2, hashKeys[3], second) + third)
		first, last = uint64At(p, size-16), uint64At(p, size-8)
	case size > 0:
		first, last = byteAt(p, 0)|byteAt(p, size/2)<<8, byteAt(p, size-1)
	}
	return uintptr(foldedProduct(foldedProduct(first^hashKeys[1], last^state)+uint64(size), hashSpread))
}

// absorb mixes 16 bytes into a state.
func absorb(p unsafe.Pointer, offset uintptr, key, state uint64) uint64 {
	return foldedProduct(uint64At(p, offset)^key, uint64At(p, offset+8)^state)
}

// typehash hashes a value of any type, so that equal values have equal hashes.
func typehash(t *_type, p unsafe.Pointer, seed uintptr) uintptr {
	if t.TFlag&abi.TFlagRegularMemory != 0 {
		switch t.Size_ {
		case 4:
			return memhash32(p, seed)
		case 8:
			return memhash64(p, seed)
		case 16:
			return memhash128(p, seed)
		}
		return memhash(p, seed, t.Size_)
	}
	switch t.Kind() {
	case abi.String:
		return strhash(p, seed)
	case abi.Float32:
		return hashFloat(float64(*(*float32)(p)), seed)
	case abi.Float64:
		return hashFloat(*(*float64)(p), seed)
	case abi.Complex64:
		return hashComplex(complex128(*(*complex64)(p)), seed)
	case abi.Complex128:
		return hashComplex(*(*complex128)(p), seed)
	case abi.Interface:
		return hashDynamic(dynamicType(t, p), &(*eface)(p).data, seed)
	case abi.Array:
		array := t.ArrayType()
		for i := range array.Len {
			seed = typehash(array.Elem, unsafe.Add(p, i*array.Elem.Size_), seed)
		}
		return seed
	case abi.Struct:
		fields := t.StructType().Fields
		for i := range fields {
			if field := &fields[i]; !field.Name.IsBlank() {
				seed = typehash(field.Typ, unsafe.Add(p, field.Offset), seed)
			}
		}
		return seed
	}
	panicUnhashable(t)
	return 0
}

func hashFloat(x float64, seed uintptr) uintptr {
	switch {
	case x == 0:
		return maps.HashWord(0, seed) // The two zeros are equal.
	case x != x:
		return uintptr(rand()) // A NaN equals nothing, and many of them should not crowd one group.
	}
	return maps.HashWord(floatBits(x), seed)
}

func hashComplex(z complex128, seed uintptr) uintptr {
	return hashFloat(imag(z), hashFloat(real(z), seed))
}

// hashDynamic hashes the contents of an interface.
func hashDynamic(t *_type, dataWord *unsafe.Pointer, seed uintptr) uintptr {
	switch {
	case t == nil:
		return maps.HashWord(0, seed)
	case t.Equal == nil:
		panicUnhashable(t)
	case t.IsDirectIface():
		return typehash(t, unsafe.Pointer(dataWord), seed+uintptr(t.Hash)*hashSpread)
	}
	return typehash(t, *dataWord, seed+uintptr(t.Hash)*hashSpread)
}

//ugoc:noreturn
func panicUnhashable(t *_type) {
	panic(errorString("hash of unhashable type " + typeString(t)))
}
