package runtime

import (
	"internal/abi"
	"internal/goarch"
	"unsafe"
)

// Both runtimes share the operations on values, which keep these true:
//   - Values and descriptors have gc's layouts.
//   - A type has one descriptor, and a pair of interface and type one itab, so equal addresses mean equal types.
//   - Equal values have equal hashes, by typehash and by the routine that the compiler picks for their type alike.
//   - A pointer is copied in one piece, since the collector may look at any moment.
//
// Capacities and the texts of panics follow gc, because programs print them. Hashes do not: they differ from run to
// run, and are not cryptographic. Itabs and types that are made at run time are never freed.

// The compiler writes type descriptors in the layouts of package internal/abi.
type (
	_type         = abi.Type
	arraytype     = abi.ArrayType
	chantype      = abi.ChanType
	functype      = abi.FuncType
	interfacetype = abi.InterfaceType
	maptype       = abi.MapType
	ptrtype       = abi.PtrType
	slicetype     = abi.SliceType
	structtype    = abi.StructType
	itab          = abi.ITab
)

const (
	wordSize = goarch.PtrSize

	// maxAlloc is the size from which a request is a wrong argument and not merely too much memory.
	maxAlloc = 1 << 48
)

// permanent is the first field of a struct that is never collected, or never lies in the heap. The compiler leaves the
// write barrier out where a pointer to one is stored.
type permanent struct{}

// slice is the layout of every slice.
type slice struct {
	array unsafe.Pointer
	len   int
	cap   int
}

// eface is the layout of an interface without methods.
type eface struct {
	_type *_type
	data  unsafe.Pointer
}

// iface is the layout of an interface with methods.
type iface struct {
	tab  *itab
	data unsafe.Pointer
}

// funcval is what a func value points to. Captured variables follow the address of the code.
type funcval struct {
	fn uintptr
}

// zerobase is where every allocation of size 0 lies.
var zerobase uintptr

func efaceOf(value *any) *eface {
	return (*eface)(unsafe.Pointer(value))
}

// codeOf returns the address of the code that a func value runs, or 0 for nil.
func codeOf(fn func()) uintptr {
	closure := *(**funcval)(unsafe.Pointer(&fn))
	if closure == nil {
		return 0
	}
	return closure.fn
}

// alignUp rounds n up to a multiple of a power of two.
func alignUp(n, alignment uintptr) uintptr {
	return (n + alignment - 1) &^ (alignment - 1)
}

// typedmemmove copies one value.
func typedmemmove(t *_type, to, from unsafe.Pointer) {
	moveElements(t, to, from, t.Size_)
}

func moveElements(t *_type, to, from unsafe.Pointer, size uintptr) {
	if t.Pointers() {
		memmove(to, from, size)
	} else {
		moveWithoutBarrier(to, from, size)
	}
}

// typedmemclr sets one value to zero. Storing nil needs no write barrier.
func typedmemclr(t *_type, p unsafe.Pointer) {
	memclrNoHeapPointers(p, t.Size_)
}

// unescaped returns p, but hides from escape analysis that the result is p.
// The caller must not let the result outlive what it points to.
func unescaped[T any](p *T) *T {
	return (*T)(abi.NoEscape(unsafe.Pointer(p)))
}
