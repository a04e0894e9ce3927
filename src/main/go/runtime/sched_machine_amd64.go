//go:build !ugoc_minimal

package runtime

import (
	"internal/runtime/atomic"
	"unsafe"
)

const (
	preservedRegisters = 5   // rbx and r12 to r15, always in this order
	redZone            = 128 // below the stack pointer, for functions that call no others

	beforeSignalContext = wordSize // in a signal's frame: the handler's return address

	// fixedHeapStart is aligned to the largest heap, for the sake of the cards. Under -race that is smaller.
	fixedHeapStart = 1<<40 - raceHeapOffset
	vdsoClockName  = "__vdso_clock_gettime\x00"
	vdsoCoreName   = "__vdso_getcpu\x00"
	vdsoRandomName = "__vdso_getrandom\x00"
)

var firstThreadLocal threadLocal

func (local *threadLocal) initialize(scheduler *g) {
	*local = threadLocal{self: local, goroutine: scheduler}
}

// setCheckedLimit sets what the stack checks of the running goroutine compare with.
//
//ugoc:section ugoc_uninterrupted
//go:nosplit
func setCheckedLimit(gp *g, limit uintptr) {
	gp.thread.local.checkedLimit = limit
}

// poisonLimit may be called from any thread.
func (t *thread) poisonLimit() {
	atomic.Storeuintptr(&t.local.checkedLimit, poisonedLimit)
}

// storeRelease stores a value that other threads see only after all earlier stores. On amd64 every store is like that.
//
//go:nosplit
func storeRelease(cell *atomic.Uintptr, value uintptr) {
	compilerBarrier()
	*(*uintptr)(unsafe.Pointer(cell)) = value
	compilerBarrier()
}

// switchFrame is what switchStacks leaves on the stack of a suspended goroutine.
type switchFrame struct {
	registers [preservedRegisters]uintptr
	fp, pc    uintptr
}

// signalContext is the kernel's ucontext, as far as the runtime needs it.
type signalContext struct {
	_     [2]uintptr
	stack signalStack
	_     [10]uintptr
	fp    uintptr
	_     [4]uintptr
	sp    uintptr
	pc    uintptr
}

// registers returns the general registers.
func (context *signalContext) registers() []uintptr {
	return unsafe.Slice((*uintptr)(unsafe.Add(unsafe.Pointer(context), 40)), 15)
}

// relocate mends the pointers by which a signal's frame refers to itself, after it has been moved down.
//
//go:nosplit
func (context *signalContext) relocate(distance uintptr) {
	if state := &(*steppedContext)(unsafe.Pointer(context)).vectorState; *state != 0 {
		*state -= distance
	}
}

// injectCall makes the interrupted code call a function that never returns.
func (context *signalContext) injectCall(function uintptr) {
	context.sp = (context.sp-redZone)&^15 - wordSize
	*(*uintptr)(unsafe.Pointer(context.sp)) = context.pc + 1
	context.pc = function
}

// pollEvent is the kernel's epoll_event, which has no padding on amd64.
type pollEvent struct {
	events uint32
	data   [2]uint32
}

// applyTiming has nothing to do: amd64 has no mode of data-independent timing.
//
//go:nosplit
func applyTiming(*g) {}

// publicationBarrier makes other threads see earlier stores before later ones, which amd64 does by itself.
func publicationBarrier() { compilerBarrier() }

func hasProcessorLevel() bool

// checkProcessorLevel spares the user an illegal instruction.
func checkProcessorLevel() {
	if !hasProcessorLevel() {
		writeError("This program can only be run on AMD64 processors with the GOAMD64 level that it was built for.\n")
		exit(1)
	}
}
