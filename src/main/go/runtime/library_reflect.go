package runtime

import (
	"internal/abi"
	"internal/runtime/atomic"
	"unsafe"
)

// What packages reflect and internal/reflectlite ask of the runtime, apart from maps and channels.

//go:linkname reflectResolveName reflect.resolveNameOff
func reflectResolveName(holder unsafe.Pointer, reference int32) unsafe.Pointer {
	return resolveReference(holder, reference)
}

//go:linkname reflectResolveType reflect.resolveTypeOff
func reflectResolveType(holder unsafe.Pointer, reference int32) unsafe.Pointer {
	return resolveReference(holder, reference)
}

//go:linkname reflectResolveCode reflect.resolveTextOff
func reflectResolveCode(holder unsafe.Pointer, reference abi.TextOff) unsafe.Pointer {
	return resolveCode((*_type)(holder), reference)
}

//go:linkname reflectliteResolveName internal/reflectlite.resolveNameOff
func reflectliteResolveName(holder unsafe.Pointer, reference int32) unsafe.Pointer {
	return resolveReference(holder, reference)
}

//go:linkname reflectliteResolveType internal/reflectlite.resolveTypeOff
func reflectliteResolveType(holder unsafe.Pointer, reference int32) unsafe.Pointer {
	return resolveReference(holder, reference)
}

//go:linkname reflectNew reflect.unsafe_New
func reflectNew(t *_type) unsafe.Pointer { return mallocgc(t.Size_, t, true) }

//go:linkname reflectliteNew internal/reflectlite.unsafe_New
func reflectliteNew(t *_type) unsafe.Pointer { return reflectNew(t) }

//go:linkname reflectNewArray reflect.unsafe_NewArray
func reflectNewArray(t *_type, count int) unsafe.Pointer { return newarray(t, count) }

//go:linkname reflectMoveBytes reflect.memmove
func reflectMoveBytes(to, from unsafe.Pointer, size uintptr) { memmove(to, from, size) }

//go:linkname reflectMove reflect.typedmemmove
func reflectMove(t *_type, to, from unsafe.Pointer) {
	if raceEnabled {
		raceReadRangeForCaller(from, t.Size_)
		raceWriteRangeForCaller(to, t.Size_)
	}
	typedmemmove(t, to, from)
}

//go:linkname reflectliteMove internal/reflectlite.typedmemmove
func reflectliteMove(t *_type, to, from unsafe.Pointer) { reflectMove(t, to, from) }

//go:linkname reflectClear reflect.typedmemclr
func reflectClear(t *_type, p unsafe.Pointer) { typedmemclr(t, p) }

//go:linkname reflectClearPart reflect.typedmemclrpartial
func reflectClearPart(_ *_type, part unsafe.Pointer, _, size uintptr) {
	memclrNoHeapPointers(part, size)
}

//go:linkname reflectClearArray reflect.typedarrayclear
func reflectClearArray(element *_type, array unsafe.Pointer, count int) {
	memclrNoHeapPointers(array, uintptr(count)*element.Size_)
}

// reflectGrow makes room for more elements, and keeps the length and all that lies within the old capacity.
//
//go:linkname reflectGrow reflect.growslice
func reflectGrow(element *_type, old slice, more int) slice {
	added := old.len + more - old.cap
	grown := growslice(old.array, old.cap+added, old.cap, added, element)
	reflectClearArray(element, unsafe.Add(grown.array, uintptr(old.cap)*element.Size_), added)
	grown.len = old.len
	return grown
}

//go:linkname reflectCheckSlice reflect.unsafeslice
func reflectCheckSlice(element *_type, data unsafe.Pointer, length int) {
	unsafeslice(element.Size_, data, length)
}

//go:linkname reflectHash reflect.typehash
func reflectHash(t *_type, p unsafe.Pointer, seed uintptr) uintptr { return typehash(t, p, seed) }

// reflectMayPointOutside allows every pointer, because the collector ignores those that lead out of the heap.
//
//go:linkname reflectMayPointOutside reflect.verifyNotInHeapPtr
func reflectMayPointOutside(uintptr) bool { return true }

//go:linkname reflectToInterface reflect.ifaceE2I
func reflectToInterface(inter *interfacetype, from eface, to *iface) {
	tab := findItab(inter, from._type)
	if tab == nil {
		panicAssertion(from._type, &inter.Type, nil)
	}
	*to = iface{tab, from.data}
}

//go:linkname reflectliteToInterface internal/reflectlite.ifaceE2I
func reflectliteToInterface(inter *interfacetype, from eface, to *iface) {
	reflectToInterface(inter, from, to)
}

// reflectcall calls a closure with arguments that reflect has already put in their registers and in the block.
//
//go:linkname reflectcall
func reflectcall(_ *_type, closure, block unsafe.Pointer, _, _, _ uint32, registers *abi.RegArgs) {
	// The collector looks at every word of the runtime's own variables, but not at the integers of the caller's.
	own := *registers
	callWithRegisters(closure, block, &own)
	registers.Ints, registers.Floats = own.Ints, own.Floats
	for i, result := range &own.Ints {
		if registers.ReturnIsPtr.Get(i) {
			registers.Ptrs[i] = unsafe.Pointer(result)
		}
	}
}

// savedRegisters gives assembly the layout of an abi.RegArgs.
type savedRegisters abi.RegArgs

// callWithRegisters loads the argument registers, calls, and stores the result registers in their place.
//
//go:noescape
func callWithRegisters(closure, block unsafe.Pointer, registers *abi.RegArgs)

//go:linkname compiledTypesStart __start_ugoc_types
var compiledTypesStart [0]*_type

//go:linkname compiledTypesStop __stop_ugoc_types
var compiledTypesStop [0]*_type

// A typeIndex lists the program's unnamed types, in the form in which reflect searches them before it makes a type:
// as distances from a base, in the order of their strings.
type typeIndex struct {
	base    [1]unsafe.Pointer
	offsets [1][]int32
}

var compiledTypes atomic.Pointer[typeIndex]

//go:linkname reflectTypeIndex reflect.typelinks
func reflectTypeIndex() (bases []unsafe.Pointer, offsets [][]int32) {
	index := compiledTypes.Load()
	if index == nil {
		index = newTypeIndex()
		compiledTypes.Store(index)
	}
	return index.base[:], index.offsets[:]
}

func newTypeIndex() *typeIndex {
	types := append([]*_type(nil), linkerTable(&compiledTypesStart, &compiledTypesStop)...)
	mergeSort(types, make([]*_type, len(types)/2), func(a, b *_type) bool { return typeString(a) < typeString(b) })
	// The base lies below them all, since a distance of 0 would mean no type.
	base := ^uintptr(0)
	for _, t := range types {
		base = min(base, uintptr(unsafe.Pointer(t))-wordSize)
	}
	offsets := make([]int32, len(types))
	for i, t := range types {
		offsets[i] = int32(uintptr(unsafe.Pointer(t)) - base)
	}
	return &typeIndex{[1]unsafe.Pointer{unsafe.Pointer(base)}, [1][]int32{offsets}}
}
