//go:build !ugoc_minimal

package runtime

import "unsafe"

// While its trap flag is set, the processor traps after each instruction.
// The kernel clears the flag for a signal's handler, and restores it from the context afterwards.

const (
	trapFlag       = 0x100
	stepSignalCode = 2 // TRAP_TRACE
)

// stepper holds where a thread was one instruction ago, or zeros.
type stepper struct {
	pc, sp uintptr
}

// steppedContext names more of a signalContext.
type steppedContext struct {
	_            [6]uintptr
	r9, r10, r11 uintptr
	_            [4]uintptr
	rdi, rsi     uintptr
	_            [3]uintptr
	rax          uintptr
	_            [3]uintptr
	flags        uintptr
	_            [5]uintptr
	vectorState  uintptr // the address of what the instruction xsave has stored
}

// Offsets in the vector state.
const (
	lowVectors      = 160 // xmm0 to xmm15
	vectorStateSize = 480 // 32 bits, or 0 if nothing follows the xmm registers
	partsInUse      = 512 // a bit for each part that follows
	highVectors     = 576 // the upper halves of ymm0 to ymm15
	vectorsSize     = 16 * 16
)

func setTrapFlag(flag uintptr)

func (s *stepper) start(*thread) {
	*s = stepper{}
	setTrapFlag(trapFlag)
}

func (s *stepper) pause() {
	setTrapFlag(0)
}

// noteStep erases the pointers that the last instruction has left dead, or has uncovered.
//
//ugoc:section ugoc_uninterrupted
//go:nosplit
func (s *stepper) noteStep(gp *g, context *signalContext) (moved bool) {
	const longestInstruction, returnInstruction = 15, 0xC3
	last := *s
	*s = stepper{context.pc, context.sp}
	if last.sp == context.sp || gp != getg() || !gp.isOnSegment(last.sp) || !gp.isOnSegment(context.sp) {
		return true
	}
	// Only a function's body uses the red zone, and there the stack pointer stands still.
	erasePointers(context.sp-redZone, context.sp)
	if context.sp+wordSize < last.sp && context.pc-last.pc <= longestInstruction {
		erasePointers(context.sp, last.sp) // a new frame
	}
	if *(*byte)(unsafe.Pointer(last.pc)) == returnInstruction && isInterruptible(gp, context) {
		gp.locks++
		compilerBarrier()
		eraseScratchRegisters((*steppedContext)(unsafe.Pointer(context)), last.pc, context.pc)
		releasem(gp)
	}
	return true
}

func isGoCode(pc uintptr) bool {
	record := findPCRecord(pc)
	if record == nil {
		return false
	}
	file := place{record: record, scope: record.scope(0)}.file()
	return file[max(len(file)-3, 0):] == ".go"
}

// eraseScratchRegisters follows a return. It spares assembly on either side, which may have conventions of its own:
// the write barrier keeps all registers.
//
//go:noinline
func eraseScratchRegisters(context *steppedContext, from, to uintptr) {
	if !isGoCode(from) || !isGoCode(to) {
		return
	}
	for _, register := range [...]*uintptr{&context.rdi, &context.rsi, &context.r9, &context.r10, &context.r11} {
		erasePointers(uintptr(unsafe.Pointer(register)), uintptr(unsafe.Pointer(register))+wordSize)
	}
	const results = 4 * 16
	erasePointers(context.vectorState+lowVectors+results, context.vectorState+lowVectors+vectorsSize)
}

// prepareNext ends the steps before the thread blocks signals, since a trap that is blocked kills the process.
//
//ugoc:section ugoc_uninterrupted
//go:nosplit
func (s *stepper) prepareNext(context *signalContext) {
	const syscallInstruction = 0x050F
	c := (*steppedContext)(unsafe.Pointer(context))
	if c.rax == sysRtSigprocmask && c.rdi != maskUnblock && *(*uint16)(unsafe.Pointer(context.pc)) == syscallInstruction {
		c.flags &^= trapFlag
	}
}

// visitVectorRegisters passes over the gaps in their state, which hold whatever was on the stack before.
func (s *stackScan) visitVectorRegisters(context *signalContext) {
	const avx, avx512 = 0x04, 0xE0
	state := (*steppedContext)(unsafe.Pointer(context)).vectorState
	s.visitWords(state+lowVectors, state+lowVectors+vectorsSize)
	switch size := uintptr(*(*uint32)(unsafe.Pointer(state + vectorStateSize))); {
	case size <= highVectors:
	case wordAt(state+partsInUse)&avx512 != 0:
		s.visitWords(state+highVectors, state+size)
	case wordAt(state+partsInUse)&avx != 0:
		s.visitWords(state+highVectors, state+highVectors+vectorsSize)
	}
}
