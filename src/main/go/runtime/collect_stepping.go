//go:build !ugoc_minimal

package runtime

import (
	"internal/runtime/atomic"
	"unsafe"
)

// GODEBUG=gcstress=2 checks what the collector rests on: wherever a goroutine can be stopped, every object that it
// will still touch has a pointer inside it in a register, in a stack slot or in a reachable object.
//
// From the start of main, each thread takes SIGTRAP after every instruction, or as often as the machine allows. The
// handler collects wherever the preemption signal could have stopped the goroutine, and freed objects are poisoned.
// A stale copy of a pointer would hide a fault, so the scan leaves out all that a signal's frame holds but the
// registers, and words that are certainly dead are erased.

// stepping is true once main has started in the checking mode.
var stepping atomic.Bool

// startStepping is called just before main. Initialization would take long, and is the same in most programs.
func startStepping() {
	if gogetenv("GOMAXPROCS") == "" {
		GOMAXPROCS(1) // so that stopping the world costs nothing
	}
	gp := acquirem()
	stepping.Store(true)
	installHandler(signalTrap)
	resumeStepping()
	releasem(gp)
}

// resumeStepping follows whatever ends a thread's steps: a change of its signal mask, or the start of a handler.
func resumeStepping() {
	// The child of a fork has no handlers.
	if t := getg().thread; stepping.Load() && t.task != taskMonitor && osProcessID() == processID {
		t.stepper.start(t)
	}
}

// handleStep is the handler of SIGTRAP. It runs on whatever stack the thread was on.
//
//ugoc:section ugoc_uninterrupted
//go:nosplit
func handleStep(t *thread, info *signalInfo, context *signalContext) {
	gp := t.current
	if info.code != stepSignalCode {
		dumpAndExit(signalTrap, info, context)
	}
	moved := t.stepper.noteStep(gp, context)
	if moved && isInterruptible(gp, context) && pacer.percent >= 0 && isStepDue(gp) && atomic.Cas(&worldSemaphore, 1, 0) {
		gp.locks++
		compilerBarrier()
		captureRegisters()
		collectAtStep(gp, context)
		releasem(gp)
	}
	t.stepper.prepareNext(context)
}

// isStepDue leaves out most steps when the write barrier is checked, since only a young object can show a fault of that.
//
//ugoc:section ugoc_uninterrupted
//go:nosplit
func isStepDue(gp *g) bool {
	return collector.phase.Load() == phaseIdle && (!collector.verifying || gp.random()%16 == 0)
}

// collectAtStep is a whole collection in one pause.
//
//go:noinline
func collectAtStep(gp *g, context *signalContext) {
	prepareRoots()
	stopTheWorld()
	kind := fullCollection
	if collector.verifying && gp.random()%8 != 0 {
		kind = youngCollection
	}
	if collector.phase.Load() == phaseIdle {
		gp.interrupted = context
		collectWhileStopped(kind, never/2)
		gp.interrupted = nil
		sweepUntil(never)
	}
	gp.endCapture()
	startTheWorld()
	releaseWorld()
}

// beginAtSignal starts in the frame that a signal has stopped, which has no map for where it is.
func (at *stackPosition) beginAtSignal(context *signalContext) {
	for context.sp < at.segment.low || context.sp > at.segment.high {
		at.segment = at.segment.previous // the handler has outgrown it
	}
	const noReturnAddress = 1
	at.sp, at.fp, at.pc = context.sp-redZone, context.fp, noReturnAddress
}

func (s *stackScan) visitInterruptedRegisters(context *signalContext) {
	for _, register := range context.registers() {
		s.visit(register)
	}
	s.visitVectorRegisters(context)
}

// erasePointers clears the words between two addresses that point into the heap.
//
//go:nosplit
func erasePointers(address, end uintptr) {
	for ; address+wordSize <= end; address += wordSize {
		if word := (*uintptr)(unsafe.Pointer(address)); *word-heapStart < maxHeapPages*pageSize {
			*word = 0
		}
	}
}
