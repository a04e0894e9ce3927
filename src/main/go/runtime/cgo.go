package runtime

import (
	"internal/runtime/atomic"
	"unsafe"
)

// A program that imports "C" is started by the C library, and all its threads are the C library's. Each thread keeps
// the stack that it was given for C code alone: the scheduler and goroutines have others. So a callback may block,
// and its thread may go to sleep, while C frames wait beneath it. The C half is in internal/libc. See docs/cgo.md.
//
// C code that comes through here runs only on that stack. Self-contained functions do not come through here: they are
// compiled as part of their callers. The structs that both halves share are declared twice, and must be changed
// together.
//
// Go's rules for passing pointers are relied on and not checked. A panic in a callback abandons the C frames beneath
// it.

// libcHooks are C functions that take one pointer. The C half has the same struct.
type libcHooks struct {
	startThread       uintptr // takes a threadStart
	leaveThread       uintptr // takes nothing, and continues where the thread entered the runtime
	openToThreads     uintptr // takes nothing, and lets threads that C has started call back
	handleSignal      uintptr // for the kernel to call
	handleInterrupt   uintptr // likewise
	changeEnvironment uintptr // takes an environmentChange
	callWithIntegers  uintptr // takes an integerCall
	releaseLoader     uintptr // takes nothing, and lets the thread that loads a library go on
}

// libc is nil unless the C library is linked.
var libc *libcHooks

// isLibrary is true if the process belongs to a host, which has loaded the program as a library.
var isLibrary bool

// crossing is what a thread needs to pass between Go and C. The C half has the same struct.
type crossing struct {
	goroutine *g      // the one that last left for C,
	sp, fp    uintptr // and where it stands
	cStack    uintptr // C frames go below this

	id          *atomic.Uint32 // the thread's, which the C half clears in place of the kernel
	signalStack [3]uintptr     // the thread's, as a stack_t, once it can handle signals
}

// runOnCStack calls a C function. It tells the scheduler nothing.
//
//go:noescape
func runOnCStack(code uintptr, argument unsafe.Pointer, via *crossing) (result int32)

// callC is how compiled code calls a C function that may block or call back.
// The function is no Go function, but its only parameter travels in the same register.
//
//go:linkname callC
//go:noinline
func callC(function func(unsafe.Pointer), frame unsafe.Pointer) {
	callCAt((*(**funcval)(unsafe.Pointer(&function))).fn, frame)
}

// callGoAt calls code that takes one pointer, such as the Go half of an exported function, on the current stack.
func callGoAt(code uintptr, frame unsafe.Pointer) {
	closure := unescaped(&funcval{fn: code})
	(*(*func(unsafe.Pointer))(unsafe.Pointer(&closure)))(frame)
}

// hasExports is set by packages that have //export functions, as they are initialized.
var hasExports bool

//go:linkname noteExports
func noteExports() bool {
	hasExports = true
	return true
}

//go:linkname libcOutOfMemory
func libcOutOfMemory() {
	throw("runtime: C malloc failed")
}

type environmentChange struct {
	key, value string
	action     environmentAction
}

type environmentAction int

const (
	environmentSet environmentAction = iota
	environmentUnset
	environmentClear
)

// changeCEnvironment keeps what getenv sees in step with package os.
func changeCEnvironment(change environmentChange) {
	if libc != nil {
		callCAt(libc.changeEnvironment, unsafe.Pointer(unescaped(&change)))
	}
}

type integerCall struct {
	function  unsafe.Pointer
	arguments [3]uintptr
	errno     uintptr
}

// callLibc serves setuid and its kin, because only the C library can reach the threads that C code has started.
//
//go:linkname callLibc syscall.cgocaller
//go:uintptrescapes
func callLibc(function unsafe.Pointer, arguments ...uintptr) (errno uintptr) {
	call := integerCall{function: function}
	copy(call.arguments[:], arguments)
	callCAt(libc.callWithIntegers, unsafe.Pointer(unescaped(&call)))
	return call.errno
}
