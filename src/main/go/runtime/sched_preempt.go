//go:build !ugoc_minimal

package runtime

import (
	"internal/runtime/atomic"
	"unsafe"
)

// A goroutine is preempted in one of two ways. Its stack limit is poisoned, so that its next call enters morestack.
// And, for loops without calls, its thread gets a signal.
//
// The kernel saves every register on the thread's signal stack, since the code that it has interrupted may be assembly
// that keeps data below its stack pointer, or has a stack of its own. If it is ordinary code, the handler moves that
// frame to the goroutine's stack, and there simply yields, like any other function. The collector finds the registers
// when it scans the stack, and returning from the handler, perhaps on another thread, restores them.
//
// Runtime code protects itself with acquirem, or, where even that costs too much, by lying in the section
// ugoc_uninterrupted and having no stack check. The routines of Go assembly lie there too.

// poisonedLimit fails every stack check.
const poisonedLimit = ^uintptr(0)

// handlerRoom is what must be left of a segment below a signal's frame, for morestack to find another.
const handlerRoom = 2 << 10

//go:linkname uninterruptedStart __start_ugoc_uninterrupted
var uninterruptedStart [0]byte

//go:linkname uninterruptedEnd __stop_ugoc_uninterrupted
var uninterruptedEnd [0]byte

func mayBeGoAssembly(pc uintptr) bool {
	return uintptr(unsafe.Pointer(&uninterruptedStart)) <= pc && pc < uintptr(unsafe.Pointer(&uninterruptedEnd))
}

// requestYield asks the goroutine that runs on p to yield. The request may miss, so callers repeat it.
func (p *processor) requestYield(interrupt bool) {
	t := (*thread)(atomic.Loadp(unsafe.Pointer(&p.thread)))
	if t == nil {
		return
	}
	p.preempt.Store(true)
	threadLocalUsers.Add(1)
	t.poisonLimit()
	threadLocalUsers.Add(-1)
	if interrupt && !execInProgress.Load() && t.interruptSent.CompareAndSwap(0, 1) {
		t.sendSignal(signalPreempt)
	}
}

// handleInterrupt is the handler of signalPreempt. It may have interrupted anything, so it calls
// no function with a stack check before it knows that it is on a goroutine's stack, in ordinary code.
//
//ugoc:section ugoc_uninterrupted
//go:nosplit
func handleInterrupt(signal uint32, info *signalInfo, context *signalContext) {
	t := context.stack.handler().thread
	if signal == signalTrap {
		handleStep(t, info, context)
		return
	}
	if t.interruptSent.Swap(0) == 0 {
		queueSignal(signalPreempt) // it came from outside
		return
	}
	gp := t.current
	if !isInterruptible(gp, context) || !gp.processor.preempt.Load() {
		return
	}
	gp.locks++
	compilerBarrier()
	start := uintptr(unsafe.Pointer(context)) - beforeSignalContext
	if gp.isOnSegment(start) {
		finishInterrupt(gp, context) // C code has taken the signal stack away
		return
	}
	stack := t.actualSignalStack()
	if start-stack.base >= stack.size {
		gp.locks--
		return
	}
	const frameAlignment = 64 // of the vector registers
	end := stack.base + stack.size
	distance := (end - (context.sp - redZone) + frameAlignment - 1) &^ (frameAlignment - 1)
	if start-distance < gp.segment.low+handlerRoom {
		gp.locks-- // only the largest vector states, below the longest chains without a check, do not fit
		return
	}
	moveWithoutBarrier(unsafe.Pointer(start-distance), unsafe.Pointer(start), end-start)
	context = (*signalContext)(unsafe.Pointer(start - distance + beforeSignalContext))
	context.relocate(distance)
	enterMovedFrame(gp, context)
}

// actualSignalStack is the runtime's, unless C code has set another.
//
//go:nosplit
func (t *thread) actualSignalStack() signalStack {
	stack := signalStack{base: t.signalStack, size: signalStackSize}
	if libc != nil {
		osSwapSignalStack(nil, unsafe.Pointer(&stack))
	}
	return stack
}

// enterMovedFrame calls finishInterrupt as the kernel would call a handler, had it put the signal's frame there.
//
//go:noescape
//ugoc:noreturn
func enterMovedFrame(gp *g, context *signalContext)

//ugoc:section ugoc_uninterrupted
//go:nosplit
func finishInterrupt(gp *g, context *signalContext) {
	yieldFromHandler(gp, context)
	compilerBarrier()
	gp.locks--
}

// isInterruptible reports whether a signal has found a thread's current goroutine in ordinary code.
//
//ugoc:section ugoc_uninterrupted
//go:nosplit
func isInterruptible(gp *g, context *signalContext) bool {
	start, end := uintptr(unsafe.Pointer(&uninterruptedStart)), uintptr(unsafe.Pointer(&uninterruptedEnd))
	return gp.locks == 0 && gp == getg() && gp.isOnSegment(context.sp) && (context.pc < start || context.pc >= end)
}

//ugoc:section ugoc_uninterrupted
//go:nosplit
func (gp *g) isOnSegment(sp uintptr) bool {
	return gp.segment != nil && gp.segment.low <= sp && sp <= gp.segment.high
}

//go:noinline
func yieldFromHandler(gp *g, context *signalContext) {
	// The thread goes on without returning from the handler, which is what would unblock the signal.
	changeSignalMask(maskUnblock, signalBit(signalPreempt))
	resumeStepping()
	gp.interrupted = context
	yieldOnRequest(gp)
	gp.interrupted = nil
	// Returning also reinstates the signal stack named in the context. It must be this thread's.
	context.stack.base = gp.thread.signalStack
}
