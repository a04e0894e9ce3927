package runtime

import (
	"internal/abi"
	"internal/runtime/maps"
	"unsafe"
)

// The steps that hashes are built from are in the overlay of internal/runtime/maps, which inlines them.

// hashSpread is 2^64 divided by the golden ratio. Multiplying by it spreads neighbouring numbers evenly.
const hashSpread = 0x9E3779B97F4A7C15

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

func uint64At(p unsafe.Pointer, offset uintptr) uint64 { return *(*uint64)(unsafe.Add(p, offset)) }

// memhash hashes size bytes. The lengths of keys are hard to predict, so each of its cases covers a wide range of them,
// with loads that may overlap.
func memhash(p unsafe.Pointer, seed, size uintptr) uintptr {
	if size <= maps.LongestShort {
		return maps.HashShort(p, seed, size)
	}
	// Three chains that do not wait for each other keep the multiplier busy.
	keys := &maps.HashKeys
	state := uint64(seed) ^ keys[0]
	second, third := state, state
	done := uintptr(0)
	for ; size-done > 48; done += 48 {
		state = absorb(p, done, keys[1], state)
		second = absorb(p, done+16, keys[2], second)
		third = absorb(p, done+32, keys[3], third)
	}
	start := size - min(size, 48)
	state = absorb(p, start, keys[2], state) ^ (absorb(p, (start+size-16)/2, keys[3], second) + third)
	return maps.FinishHash(uint64At(p, size-16), uint64At(p, size-8), state, size)
}

// absorb mixes 16 bytes into a state.
func absorb(p unsafe.Pointer, offset uintptr, key, state uint64) uint64 {
	return maps.FoldedProduct(uint64At(p, offset)^key, uint64At(p, offset+8)^state)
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
	}
	seed = maps.SeedForType(t.Hash, seed)
	data := unsafe.Pointer(dataWord)
	if !t.IsDirectIface() {
		data = *dataWord
	}
	if t.TFlag&abi.TFlagRegularMemory != 0 && t.Size_ == 8 {
		return memhash64(data, seed) // pointers and ints, the commonest keys
	}
	return typehash(t, data, seed)
}

//ugoc:noreturn
func panicUnhashable(t *_type) {
	panic(errorString("hash of unhashable type " + typeString(t)))
}
