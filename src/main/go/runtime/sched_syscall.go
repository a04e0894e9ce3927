//go:build !ugoc_minimal

package runtime

import (
	"internal/runtime/atomic"
	"unsafe"
)

// A thread lends its processor out for the length of a system call. Most calls are short, and the thread just takes
// it back. Otherwise it has been claimed: by the monitor, by a goroutine that stops the world, or by a thread that has
// come back from a call of its own.

// entersyscall captures its caller's registers for the collector and continues in lendProcessor.
func entersyscall()

// captureRegisters records in the goroutine where the caller's frame is and what its preserved registers hold.
// That frame must stay until the capture ends.
func captureRegisters()

//ugoc:section ugoc_uninterrupted
//go:nosplit
func lendProcessor() {
	gp := getg()
	gp.locks++
	gp.state = stateInSyscall
	gp.processor.syscalls++
	storeRelease(&gp.processor.lentBy, uintptr(unsafe.Pointer(gp.thread)))
}

//go:nosplit
func exitsyscall() {
	gp := getg()
	if !gp.processor.lentBy.CompareAndSwap(uintptr(unsafe.Pointer(gp.thread)), 0) {
		regainProcessor(gp)
	}
	gp.quickCalls++
	gp.state = stateRunning
	gp.endCapture()
	if gp.processor.preempt.Load() {
		yieldAfterSyscall(gp)
	}
	releasem(gp)
}

// yieldAfterSyscall does not leave that to the next stack check. A loop of system calls may have none, and no signal is
// sent to a thread that has lent its processor.
//
//go:noinline
func yieldAfterSyscall(gp *g) {
	if gp.yieldOwed = gp.locks > 1; !gp.yieldOwed {
		yieldOnRequest(gp)
	}
}

// endCapture also turns stack checks back on, since morestack turns them off for a captured stack.
//
//go:nosplit
func (gp *g) endCapture() {
	gp.captured.sp = 0
	compilerBarrier()
	setCheckedLimit(gp, gp.stackLimit)
}

// A goroutine that makes more than fewCalls between two that block takes no lent processor. Threads with such goroutines
// would keep robbing each other in quick calls, and no queue would move.
const fewCalls = 8

// regainProcessor takes an idle or lent processor, or else queues the goroutine for any thread to run.
//
//go:noinline
func regainProcessor(gp *g) {
	t := gp.thread
	t.processor = nil
	lock(&scheduler.lock)
	scheduler.blockedThreads--
	p := takeIdleProcessor()
	if p == nil && !gp.isBusy && gp.quickCalls <= fewCalls {
		p = takeLentProcessor()
	}
	gp.quickCalls = 0
	if p != nil {
		t.hold(p) // The slice goes on if others wait, or threads that pass a processor around would never use one up.
		p.rota.isBusy = gp.isBusy
		gp.processor = p
		unlock(&scheduler.lock)
		gp.noteRunning(p)
		return
	}
	gp.state = stateRunnable
	if gp.isBusy {
		scheduler.busy.push(gp)
	} else {
		scheduler.runnable.push(gp)
	}
	unlock(&scheduler.lock)
	t.switchTo(gp, &t.scheduler)
}

// takeLentProcessor needs the scheduler's lock. Where many goroutines block in turn, it lets each thread go on as it
// wakes, in place of sleeping until another has been woken to run its goroutine.
func takeLentProcessor() *processor {
	for _, p := range activeProcessors() {
		if lender := p.lentBy.Load(); lender != 0 && !scheduler.stopping.Load() && p.lentBy.CompareAndSwap(lender, 0) {
			scheduler.blockedThreads++
			p.syscalls-- // to the monitor the next call continues that one, or the processor's queue might wait for ever
			return p
		}
	}
	return nil
}

// reclaimFromSyscall takes p from the thread that has lent it, if any, and passes it on.
func (p *processor) reclaimFromSyscall() bool {
	lender := p.lentBy.Load()
	if lender == 0 || !p.lentBy.CompareAndSwap(lender, 0) {
		return false
	}
	p.thread, p.seat.core, p.seat.crowded = nil, 0, 0
	lock(&scheduler.lock)
	scheduler.blockedThreads++
	unlock(&scheduler.lock)
	handOff(p)
	return true
}

// beforeFork prepares for a child that shares this stack until it executes another program.
// It must neither handle a signal nor move to another segment.
//
//go:linkname beforeFork syscall.runtime_BeforeFork
func beforeFork() {
	gp := acquirem()
	gp.thread.maskBeforeFork = setSignalMask(allSignals)
	gp.turnChecksOff()
}

//go:linkname afterFork syscall.runtime_AfterFork
//go:nosplit
func afterFork() {
	gp := getg()
	setSignalMask(gp.thread.maskBeforeFork)
	gp.stackLimit = gp.segment.limit
	setCheckedLimit(gp, gp.stackLimit)
	releasem(gp)
}

//go:linkname afterForkInChild syscall.runtime_AfterForkInChild
func afterForkInChild() {
	removeSignalHandlers()
	if t := getg().thread; isLibrary && !t.foreign {
		setSignalMask(hostMask)
	} else {
		setSignalMask(t.maskBeforeFork)
	}
}

// execInProgress holds back preemption signals, which the new program would inherit.
var execInProgress atomic.Bool

//go:linkname beforeExec syscall.runtime_BeforeExec
func beforeExec() {
	execInProgress.Store(true)
	lock(&threads.lock)
	if isLibrary && !getg().thread.foreign {
		setSignalMask(hostMask)
	}
}

//go:linkname afterExec syscall.runtime_AfterExec
func afterExec() {
	if isLibrary && !getg().thread.foreign {
		setSignalMask(guestMask)
	}
	unlock(&threads.lock)
	execInProgress.Store(false)
}

// broadcast is the system call that every thread is asked to make.
var broadcast struct {
	arguments [7]uintptr
	result    uintptr
	pending   atomic.Bool
}

// syscallOnAllThreads serves calls such as setuid, which Linux applies to one thread only.
//
//go:linkname syscallOnAllThreads syscall.runtime_doAllThreadsSyscall
//go:uintptrescapes
func syscallOnAllThreads(number, a1, a2, a3, a4, a5, a6 uintptr) (r1, r2, errno uintptr) {
	acquireWorld()
	stopTheWorld()
	lock(&threads.lock)
	isSandboxed.Store(true)
	broadcast.arguments = [...]uintptr{number, a1, a2, a3, a4, a5, a6}
	r1 = osCallForProgram(number, a1, a2, a3, a4, a5, a6)
	broadcast.result = r1
	if errno = errnoOf(r1); errno != 0 {
		r1 = ^uintptr(0)
	}
	for t := threads.all; t != nil && errno == 0; t = t.nextThread {
		if t != getg().thread {
			broadcast.pending.Store(true)
			// The queue of real-time signals has a limit, which all of a user's processes share.
			for attempt := 0; t.sendSignal(signalBroadcast) != 0; attempt++ {
				if attempt > 10_000 {
					fatal("AllThreadsSyscall6 cannot signal a thread; runtime corrupted")
				}
				backOff(attempt)
			}
			for attempt := 0; broadcast.pending.Load(); attempt++ {
				backOff(attempt)
			}
		}
	}
	unlock(&threads.lock)
	startTheWorld()
	releaseWorld()
	return r1, 0, errno
}

// obeyBroadcast runs in the handler of signalBroadcast.
func obeyBroadcast() {
	if !broadcast.pending.Load() {
		return
	}
	a := &broadcast.arguments
	if osCallForProgram(a[0], a[1], a[2], a[3], a[4], a[5], a[6]) != broadcast.result {
		fatal("AllThreadsSyscall6 results differ between threads; runtime corrupted")
	}
	broadcast.pending.Store(false)
}
