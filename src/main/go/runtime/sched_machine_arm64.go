//go:build !ugoc_minimal

package runtime

import (
	"internal/runtime/atomic"
	"unsafe"
)

const (
	preservedRegisters = 18 // x19 to x27, a word of padding, and d8 to d15
	redZone            = 0

	beforeSignalContext = 128 // in a signal's frame: the kernel's siginfo

	// fixedHeapStart leaves room for the heap's tables below and the heap above on kernels with 39-bit addresses.
	fixedHeapStart = 1 << 38
	vdsoClockName  = "__kernel_clock_gettime\x00"
	vdsoCoreName   = "__kernel_getcpu\x00" // Linux has none for arm64, so it is not found
	vdsoRandomName = "__kernel_getrandom\x00"
)

// threadLocal holds nothing: x28 points to the goroutine, which has the stack limit.
type threadLocal struct {
	_ uintptr
}

var firstThreadLocal threadLocal

func (local *threadLocal) initialize(*g) {}

// setCheckedLimit sets what the stack checks of the running goroutine compare with.
//
//ugoc:section ugoc_uninterrupted
//go:nosplit
func setCheckedLimit(gp *g, limit uintptr) {
	gp.checkedLimit = limit
}

// poisonLimit may be called from any thread.
func (t *thread) poisonLimit() {
	gp := (*g)(atomic.Loadp(unsafe.Pointer(&t.current)))
	if gp != nil {
		atomic.Storeuintptr(&gp.checkedLimit, poisonedLimit)
	}
}

// storeRelease stores a value that other threads see only after all earlier stores.
//
//go:nosplit
func storeRelease(cell *atomic.Uintptr, value uintptr) {
	cell.Store(value)
}

// switchFrame is what switchStacks leaves on the stack of a suspended goroutine.
type switchFrame struct {
	fp, pc    uintptr
	registers [preservedRegisters]uintptr
}

// signalContext is the kernel's ucontext, as far as the runtime needs it.
type signalContext struct {
	_       [2]uintptr
	stack   signalStack
	_       [18]uintptr
	general [29]uintptr
	fp      uintptr
	link    uintptr
	sp      uintptr
	pc      uintptr
}

// registers returns the general registers.
func (context *signalContext) registers() []uintptr {
	return context.general[:]
}

// firstRecord returns the address of what follows the general registers. Each record starts with its kind and size.
//
//go:nosplit
func (context *signalContext) firstRecord() uintptr {
	return (uintptr(unsafe.Pointer(&context.pc)) + 2*wordSize + 15) &^ 15
}

// relocate mends the pointers by which a signal's frame refers to itself, after it has been moved down.
//
//go:nosplit
func (context *signalContext) relocate(distance uintptr) {
	const leadsToMore = 0x45585401 // EXTRA_MAGIC
	type header struct {
		kind, size uint32
		more       uintptr
	}
	for record := (*header)(unsafe.Pointer(context.firstRecord())); record.kind != 0; {
		if record.kind == leadsToMore {
			record.more -= distance
		}
		record = (*header)(unsafe.Add(unsafe.Pointer(record), record.size))
	}
}

// injectCall makes the interrupted code call a function that never returns.
func (context *signalContext) injectCall(function uintptr) {
	context.link = context.pc + 1
	context.pc = function
}

// pollEvent is the kernel's epoll_event.
type pollEvent struct {
	events uint32
	_      uint32
	data   [2]uint32
}

// applyTiming puts a goroutine's thread in its mode of data-independent timing.
//
//go:nosplit
func applyTiming(gp *g) {
	const modeBit = 1 << 24
	if t, on := gp.thread, gp.library.independentTiming; on != t.independentTiming {
		t.independentTiming = on
		if on {
			writeDIT(modeBit)
		} else {
			writeDIT(0)
		}
	}
}

func writeDIT(value uint64)

// publicationBarrier makes other threads see earlier stores before later ones.
func publicationBarrier()

// checkProcessorLevel has no instruction to ask with. A processor below GOARM64 ends the program by SIGILL.
func checkProcessorLevel() {}
