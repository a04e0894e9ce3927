package runtime

import (
	"internal/abi"
	"internal/runtime/maps"
	"unsafe"
)

// Published packages reach these private symbols of gc's runtime by //go:linkname, so Go has promised to keep their
// names and signatures. Nothing in the library needs them, and the linker drops those that a program does not use.
// Others of the promised symbols are in other files, because this runtime has the same use for them as gc's.
// ugoc.middle.contract.RefusedSymbols lists those that cannot be provided.
//
// Each has gc's signature, word for word, and does what its published callers rely on. That is not always all that gc's
// does: cputicks counts nanoseconds, a goroutine or thread is only a handle, and arguments for gc's tracer are ignored.

// Hashes and random numbers.

func stringHash(text string, seed uintptr) uintptr {
	return memhash(textData(text), seed, uintptr(len(text)))
}

func nilinterhash(p unsafe.Pointer, seed uintptr) uintptr {
	value := (*eface)(p)
	return hashDynamic(value._type, &value.data, seed)
}

func fastrand() uint32           { return uint32(rand()) }
func fastrandn(n uint32) uint32  { return randn(n) }
func fastrand64() uint64         { return rand() }
func cheaprand() uint32          { return uint32(cheapRandom()) }
func cheaprandn(n uint32) uint32 { return uint32(cheapRandom() >> 32 * uint64(n) >> 32) }
func cheaprand64() int64         { return int64(cheapRandom() >> 1) }

// cputicks counts in a unit that callers must measure or ask for.
func cputicks() int64 { return nanotime() }

// Memory.

func add(p unsafe.Pointer, offset uintptr) unsafe.Pointer { return unsafe.Add(p, offset) }
func noescape(p unsafe.Pointer) unsafe.Pointer            { return abi.NoEscape(p) }
func memclrHasPointers(p unsafe.Pointer, size uintptr)    { memclrNoHeapPointers(p, size) }
func heapObjectsCanMove() bool                            { return false }

func typedslicecopy(element *_type, to unsafe.Pointer, toLength int, from unsafe.Pointer, fromLength int) int {
	count := min(toLength, fromLength)
	moveElements(element, to, from, uintptr(count)*element.Size_)
	return count
}

// writeBarrier is never enabled. Its readers go on to store the pointer in Go, which has a barrier in any case.
//
//go:linkname writeBarrier runtime.writeBarrier
var writeBarrier struct {
	enabled bool
	_       uint64
}

// atomicwb comes before a store that may have no barrier.
func atomicwb(cell *unsafe.Pointer, _ unsafe.Pointer) { noteWritten(unsafe.Pointer(cell)) }

// gostring, gostringn and gobytes copy what C has.

func gostring(text *byte) string {
	inPlace := cString(text)
	return gostringn(text, len(inPlace))
}

func gostringn(text *byte, length int) string { return string(unsafe.Slice(text, length)) }
func gobytes(data *byte, length int) []byte   { return append([]byte{}, unsafe.Slice(data, length)...) }

// Interfaces and maps.

func getitab(inter *interfacetype, t *_type, mayFail bool) *itab {
	tab := findItab(inter, t)
	if tab == nil && !mayFail {
		panicAssertion(t, &inter.Type, nil)
	}
	return tab
}

func makemap_small() *maps.Map { return maps.NewEmptyMap() }

// A foreignIterator lies over the iterator of Go's maps before 1.24, which callers still declare for themselves. They
// read its first two words, and the next two were pointers there as well, so the collector follows them.
type foreignIterator struct {
	key, element unsafe.Pointer // nil at the end
	mapType      *maptype
	state        *maps.Iter
}

func mapiterinit(t *maptype, m *maps.Map, iterator *foreignIterator) {
	*iterator = foreignIterator{mapType: t, state: new(maps.Iter)}
	iterator.state.Init(t, m)
	mapiternext(iterator)
}

func mapiternext(iterator *foreignIterator) {
	state := iterator.state
	mapIterNext(state)
	iterator.key, iterator.element = state.Key(), state.Elem()
}

//go:linkname reflectIterate reflect.mapiterinit
func reflectIterate(t *maptype, m *maps.Map, iterator *foreignIterator) { mapiterinit(t, m, iterator) }

//go:linkname reflectAdvance reflect.mapiternext
func reflectAdvance(iterator *foreignIterator) { mapiternext(iterator) }

//go:linkname reflectCurrentKey reflect.mapiterkey
func reflectCurrentKey(iterator *foreignIterator) unsafe.Pointer { return iterator.key }

//go:linkname reflectCurrentElement reflect.mapiterelem
func reflectCurrentElement(iterator *foreignIterator) unsafe.Pointer { return iterator.element }

// Frames.

// callers is Callers without a frame of its own to skip.
//
//go:noinline
func callers(skip int, pcs []uintptr) int {
	walk := walkCallersOf(framePointer())
	walk.skip(skip)
	return walk.collect(pcs)
}

// The process.

var (
	// iscgo tells whether the C library is linked.
	//
	//go:linkname iscgo runtime.iscgo
	iscgo bool

	// goarm is 0 on all but 32-bit ARM.
	//
	//go:linkname goarm runtime.goarm
	goarm uint8

	// overrideWrite, if a program sets it, gets what the runtime would write to a file descriptor.
	//
	//go:linkname overrideWrite runtime.overrideWrite
	overrideWrite func(descriptor uintptr, data unsafe.Pointer, size int32) int32
)

// cgocall calls code with C's convention, on the C stack.
func cgocall(code, argument unsafe.Pointer) int32 {
	if libc == nil {
		throw("cgocall unavailable")
	}
	result := callCAt(uintptr(code), argument)
	KeepAlive(argument)
	return result
}

// entersyscallblock is entersyscall. The monitor will notice that the call blocks.
func entersyscallblock()
