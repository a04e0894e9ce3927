package runtime

import "internal/runtime/sys"

// Under gc a nil dereference is a signal, and libraries look for its traces: the frame runtime.sigpanic, below which
// lies the code at fault, and the line "[signal ...]" in the report. So an explicit check leaves the same ones.

const (
	signalBus          = 7
	signalArithmetic   = 8
	signalSegmentation = 11

	// The kernel's codes for them.
	codeUnmapped        = 1
	codeIntegerDivision = 1

	nilPage = 4096
)

// A fault is the last one of a goroutine that is panicking. Without one, signal is 0.
type fault struct {
	signal      uint32
	code        int32
	address, pc uintptr
	isFresh     bool // it has just been filled in, for the coming call of sigpanic
}

// sigpanic is called by a failed nil check, or seems to be called by an instruction that has faulted.
//
//ugoc:noreturn
//go:noinline
func sigpanic() {
	last := &getg().panics.fault
	if !last.isFresh {
		*last = fault{signal: signalSegmentation, code: codeUnmapped, pc: sys.GetCallerPC() - 1}
	}
	last.isFresh = false
	switch {
	case minimal:
	case last.signal == signalArithmetic && last.code == codeIntegerDivision:
		panicdivide()
	case last.signal == signalArithmetic:
		panic(errorString("floating point error"))
	case last.address >= nilPage:
		panicmemAddr(last.address)
	}
	panicmem()
}

// panicNilField is called by a failed nil check that guards an access at an offset. Beyond the first page gc also has
// an explicit check, which reads at the pointer itself.
//
//ugoc:noreturn
//go:noinline
func panicNilField(offset uintptr) {
	if offset >= nilPage {
		offset = 0
	}
	getg().panics.fault = fault{signalSegmentation, codeUnmapped, offset, sys.GetCallerPC() - 1, true}
	sigpanic()
}

// faultName is for the three signals that can become a panic.
func faultName(signal uint32) string {
	switch signal {
	case signalBus:
		return "SIGBUS: bus error"
	case signalArithmetic:
		return "SIGFPE: floating-point exception"
	}
	return "SIGSEGV: segmentation violation"
}

func (f *fault) print() {
	if f.signal == 0 {
		return
	}
	print("[signal ", faultName(f.signal), " code=")
	printhex(uint64(f.code))
	print(" addr=")
	printhex(uint64(f.address))
	print(" pc=")
	printhex(uint64(f.pc))
	print("]\n")
}
