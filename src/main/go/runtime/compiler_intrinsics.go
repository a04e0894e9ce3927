package runtime

import "unsafe"

// The compiler supplies the bodies of these functions. ugoc.middle.synthesize.IntrinsicBodies knows them by name alone,
// so a name or a signature must change in both places.
//
// The other files named compiler* have functions that only generated code calls. Of those, judgeIndirectCall goes by
// signs: it tells Go code by the name of its source file, or by a mark before its address.

// moveWithoutBarrier copies n bytes, which may overlap. Aligned words are never seen half written.
//
//go:noescape
func moveWithoutBarrier(to, from unsafe.Pointer, n uintptr)

// memclrNoHeapPointers sets n bytes to zero. Despite the name that the library knows it by, they may hold pointers.
//
//go:noescape
func memclrNoHeapPointers(p unsafe.Pointer, n uintptr)

//go:noescape
func memequal(a, b unsafe.Pointer, n uintptr) bool

// framePointer returns the calling function's frame pointer. It points to the
// frame pointer of that function's caller, and the return address follows.
func framePointer() uintptr

// KeepAlive keeps its argument reachable, and so not finalized, until the call.
//
//go:noescape
func KeepAlive(x any)

// trap executes an illegal instruction.
func trap()
