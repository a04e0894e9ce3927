//go:build !ugoc_minimal

package runtime

import (
	"internal/runtime/atomic"
	"unsafe"
)

// To the scheduler and the collector, a call of C is a system call, and a callback is a pause in that system call.

func callCAt(code uintptr, frame unsafe.Pointer) int32 {
	if raceEnabled {
		raceRelease(unsafe.Pointer(&raceTokens.callsOfC)) // C may have locks of its own, which the detector cannot see
	}
	entersyscall()
	t := getg().thread
	t.callsOfC++
	t.inC = true
	result := runOnCStack(code, frame, &t.crossing)
	t.leaveC()
	exitsyscall()
	if raceEnabled {
		raceAcquire(unsafe.Pointer(&raceTokens.callsOfC))
	}
	KeepAlive(frame)
	return result
}

// leaveC also forgets a signal that a library's runtime may have taken for its own, or no other would be sent.
//
//go:nosplit
func (t *thread) leaveC() {
	t.inC = false
	if t.interruptSent.Load() != 0 {
		t.interruptSent.Store(0)
	}
}

// NumCgoCall returns the number of calls to C. Those of self-contained functions are plain calls, and do not count.
func NumCgoCall() int64 {
	lock(&threads.lock)
	count := threads.earlierCallsOfC
	for t := threads.all; t != nil; t = t.nextThread {
		count += atomic.Loadint64(&t.callsOfC)
	}
	unlock(&threads.lock)
	return count
}

// runCallback is where C enters an exported function. It runs on the stack of the goroutine that called C.
//
//go:nosplit
func runCallback(code uintptr, frame unsafe.Pointer, cStack uintptr) {
	gp := getg()
	t := gp.thread
	// The registers of the call to C lie on the C stack, so only this copy shows them to the collector.
	captured, outer := gp.captured, t.crossing
	t.crossing.cStack = cStack
	t.callbacks++
	t.leaveC()
	t.lockTo(gp)
	exitsyscall()

	if raceEnabled {
		raceAcquire(unsafe.Pointer(&raceTokens.callsOfC))
	}
	callExported(code, frame, &outer)
	if raceEnabled {
		raceRelease(unsafe.Pointer(&raceTokens.callsOfC))
	}

	acquirem()
	gp.endCallback(&outer)
	gp.captured = captured
	lendProcessor()
	t.inC = true
	gp.locks--
}

// callExported cleans up after a panic, which abandons the C frames.
//
//go:noinline
func callExported(code uintptr, frame unsafe.Pointer, outer *crossing) {
	returned := false
	defer func() {
		if !returned {
			gp := acquirem()
			gp.endCallback(outer)
			releasem(gp)
		}
	}()
	callGoAt(code, frame)
	returned = true
}

func (gp *g) endCallback(outer *crossing) {
	t := gp.thread
	t.crossing = *outer
	t.callbacks--
	t.unlockIfFree(gp)
}

// A thread that C has started gets a goroutine of its own when it first calls back, and keeps it until it ends. That
// goroutine pretends to call C, and so waits for callbacks like any other. Making a goroutine takes a processor,
// which the new thread cannot wait for without one, so a system goroutine does it.

var foreignThreads struct {
	lock    mutex
	waiting *thread
	host    daemon
}

// welcomeForeignThreads follows the initialization of all packages, which callbacks from such threads wait for.
func welcomeForeignThreads() {
	lock(&scheduler.lock)
	scheduler.blockedThreads++ // one may come at any time, so there is no deadlock
	unlock(&scheduler.lock)
	foreignThreads.host.startOnce(hostForeignThreads)
	runOnCStackNow(libc.openToThreads, nil)
}

func hostForeignThreads() {
	for {
		foreignThreads.host.awaitCall()
		lock(&foreignThreads.lock)
		next := foreignThreads.waiting
		foreignThreads.waiting = nil
		unlock(&foreignThreads.lock)
		for next != nil {
			t := next
			next = t.nextIdle
			guest := newGoroutine(awaitCallbacks, 0, true)
			if raceEnabled {
				raceStart(guest)
			}
			t.lockTo(guest)
			ready(guest)
		}
	}
}

// doorStandIn is the current goroutine of a foreign thread that has no thread struct yet. The C half lets one at a
// time use it.
var doorStandIn g

// admitForeignThread makes the runtime's description of the calling thread.
func admitForeignThread(start *threadStart) {
	doorStandIn.locks = 1
	lock(&threads.lock)
	t := allocateThread()
	t.initialize(doorStandIn.random())
	t.task, t.foreign = taskCallBack, true
	t.nextThread, threads.all = threads.all, t
	threads.count++
	unlock(&threads.lock)
	*start = t.describeStart()
}

// awaitGuest leaves a foreign thread with a processor, and with its own goroutine chosen to run.
func (t *thread) awaitGuest() {
	lock(&foreignThreads.lock)
	t.nextIdle, foreignThreads.waiting = foreignThreads.waiting, t
	unlock(&foreignThreads.lock)
	foreignThreads.host.call()
	t.awaitLockedGoroutine()
	t.chosen = t.lockedGoroutine
}

func awaitCallbacks() {
	callCAt(libc.leaveThread, nil)
}

// endForeignThread is the last callback of a foreign thread.
func endForeignThread(unsafe.Pointer) {
	getg().thread.foreign = false
	exitGoroutine()
}
