//go:build !ugoc_minimal

package runtime

import (
	"internal/runtime/atomic"
	"internal/runtime/math"
	"internal/runtime/sys"
	"unsafe"
)

// g is a goroutine. A finished one waits to be used again, so none is ever freed.
type g struct {
	_ permanent

	// The compiler's RuntimeLayout fixes the offsets of the first two fields, and of goid.
	checkedLimit uintptr        // arm64: what stack checks compare with
	morestack    uintptr        // arm64: where a failed check jumps
	savedSP      atomic.Uintptr // where switchStacks left the registers; 0 while a thread is on this stack
	stackLimit   uintptr        // the true limit of the current segment; 0 turns checks off

	processor    *processor // these two are valid while it runs
	thread       *thread
	lockedThread *thread // the only thread that may run it, if any
	nextInQueue  *g
	bubble       *bubble

	locks        int32 // it cannot be preempted while this is positive
	yieldOwed    bool  // it was asked to yield while it held locks
	state        goroutineState
	reason       waitReason
	system       bool // it works for the runtime and is hidden from the program
	panicOnFault bool
	isBusy       bool // it has been in the queue of busy ones since it last waited for anything but a mutex

	selectWinner atomic.Uintptr // the waiter that completed its select
	randomState  uint64
	segment      *stackSegment  // the one in use
	interrupted  *signalContext // its registers, while a signal has it suspended

	entry     func() // until it starts
	parentID  uint64
	createdAt uintptr // the return address of its go statement
	coroutine *coro   // the coroutine whose body it runs, if any
	goid      uint64
	captured  capturedState

	stackClaim atomic.Uint32 // 1 while another thread works on its stack, and it may not run
	wentDeep   bool          // it may have spare segments, or many resident pages below its frames
	quickCalls uint32        // system calls since the last that cost it its processor
	idleRounds uint8         // the trimmer's

	labels  unsafe.Pointer
	library libraryState
	panics  panicState
	race    raceState
	record  goroutineRecord
	scan    scanState
}

// capturedState describes a stack that the collector scans although its goroutine has not been switched out:
// it is in a system call, or is itself collecting. The frames above sp stand still meanwhile.
type capturedState struct {
	sp, fp, pc uintptr // sp is 0 when nothing is captured
	registers  [preservedRegisters]uintptr
}

type goroutineState uint8

const (
	stateFinished goroutineState = iota
	stateRunnable
	stateRunning
	stateInSyscall
	stateWaiting
)

const (
	goroutineIDBatch = 16 // identifiers that a processor reserves at a time
	spareBatch       = 32 // finished goroutines that move between a processor and the shared list at a time
)

var goroutines struct {
	lock   mutex
	all    []*g
	lastID atomic.Uint64
	spare  goroutineQueue // finished, or never started
}

// allGoroutines includes finished ones. Later goroutines do not change the result.
func allGoroutines() []*g {
	lock(&goroutines.lock)
	all := goroutines.all
	unlock(&goroutines.lock)
	return all
}

// getg returns the running goroutine. Threads have stand-ins for their scheduler and their signal handler.
func getg() *g

// compilerBarrier keeps the compiler from moving memory accesses across it. It is no instruction.
func compilerBarrier()

// acquirem keeps the goroutine on its thread and processor, and holds off the collector, until releasem.
//
//go:nosplit
func acquirem() *g {
	gp := getg()
	gp.locks++
	compilerBarrier()
	return gp
}

//go:nosplit
func releasem(gp *g) {
	compilerBarrier()
	if gp.yieldOwed && gp.locks == 1 {
		gp.yieldOwed = false
		setCheckedLimit(gp, poisonedLimit)
		compilerBarrier()
	}
	gp.locks--
}

// newproc is the go statement.
func newproc(fn func()) {
	if fn == nil {
		fatal("go of nil func value")
	}
	start(newGoroutine(fn, sys.GetCallerPC(), false))
}

// startSystemGoroutine starts a goroutine that the program neither counts nor sees in traces.
func startSystemGoroutine(fn func()) {
	start(newGoroutine(fn, 0, true))
}

func start(child *g) {
	needMonitor()
	ready(child)
}

// newGoroutine returns a goroutine that is waiting to run fn.
func newGoroutine(fn func(), createdAt uintptr, system bool) *g {
	parent := acquirem()
	child := parent.processor.takeSpareGoroutine()
	if child == nil {
		releasem(parent)
		child = createGoroutines(parent)
	}
	p := parent.processor
	child.entry = fn
	child.goid = p.nextGoroutineID()
	child.parentID = parent.goid
	child.createdAt = createdAt
	child.system = system
	child.locks = 1 // as for any goroutine that is switched out
	child.reason, child.isBusy, child.quickCalls = waitStarting, false, 0
	storeRelease(&child.savedSP, noStack.low)
	publicationBarrier() // for tryClaimStack
	child.state = stateWaiting
	child.library.independentTiming = alwaysIndependentTiming || !system && parent.library.independentTiming
	if !system {
		p.userGoroutines++
		child.labels = parent.labels
		if raceEnabled {
			raceStart(child)
		}
		child.library.fipsBypassed = parent.library.fipsBypassed
		if parent.bubble != nil {
			parent.bubble.admit(child)
		}
	}
	releasem(parent)
	return child
}

// createGoroutines returns one, with a lock count added to the parent's, and leaves the rest of a batch as spares.
// So a burst of go statements seldom takes the lock of goroutines.
//
//go:noinline
func createGoroutines(parent *g) *g {
	first := new(g) // may collect
	acquirem()
	room := [spareBatch]*g{first}
	batch := room[:min(1+goroutines.lastID.Load()/(4*goroutineIDBatch), spareBatch)] // small programs need no spares
	for i := range batch {
		if i > 0 {
			batch[i] = new(g)
		}
		batch[i].morestack, batch[i].randomState, batch[i].segment = codeOf(morestack), parent.random(), &noStack
	}
	lock(&goroutines.lock)
	for _, gp := range batch {
		goroutines.all = append(goroutines.all, gp)
		noteRange(uintptr(unsafe.Pointer(&goroutines.all[len(goroutines.all)-1])), wordSize) // this is what makes it permanent
	}
	unlock(&goroutines.lock)
	for _, spare := range batch[1:] {
		parent.processor.spare.push(spare)
	}
	return first
}

func (p *processor) nextGoroutineID() uint64 {
	if p.lastGoroutineID%goroutineIDBatch == 0 {
		p.lastGoroutineID = goroutines.lastID.Add(goroutineIDBatch) - goroutineIDBatch
	}
	p.lastGoroutineID++
	return p.lastGoroutineID
}

func (p *processor) takeSpareGoroutine() *g {
	if p.spare.isEmpty() && !goroutines.spare.isEmpty() {
		lock(&goroutines.lock)
		goroutines.spare.moveTo(&p.spare, spareBatch)
		unlock(&goroutines.lock)
	}
	return p.spare.pop()
}

// keepSpareGoroutine takes the running goroutine, which stays with this processor at least until it is switched out.
func (p *processor) keepSpareGoroutine(gp *g) {
	if p.spare.length >= 2*spareBatch {
		lock(&goroutines.lock)
		for range spareBatch {
			goroutines.spare.pushFront(p.spare.pop())
		}
		unlock(&goroutines.lock)
	}
	p.spare.pushFront(gp)
}

// goexit is the outermost frame of every goroutine. Programs that inspect stacks know it by this name.
func goexit() {
	gp := getg()
	fn := gp.entry
	gp.entry = nil
	gp.note(goroutineRuns)
	releasem(gp)
	fn()
	exitGoroutine()
}

// exitGoroutine ends the running goroutine, whose deferred calls have run.
//
//ugoc:noreturn
func exitGoroutine() {
	gp := acquirem()
	t, p := gp.thread, gp.processor
	if raceEnabled {
		raceEnd(gp)
	}
	var successor *g
	if gp.coroutine != nil {
		successor = gp.coroutine.finish(gp)
	}
	if gp.bubble != nil {
		gp.bubble.dismiss(gp)
	}
	if !gp.system {
		p.userGoroutines--
	}
	setProfileLabels(nil)
	gp.library = libraryState{}
	gp.panics = panicState{}
	gp.panicOnFault = false
	gp.state = stateFinished
	gp.turnChecksOff()
	if gp.lockedThread != nil || gp.segment.class != slotClass {
		// A larger segment cannot be given away, nor a thread ended, from the stack in question.
		t.finished, t.chosen = gp, successor
		t.switchTo(gp, &t.scheduler)
	}
	gp.endStack(p)
	p.keepSpareGoroutine(gp)
	if successor != nil {
		t.switchTo(gp, successor)
	}
	switchAway(gp)
	throw("a finished goroutine ran")
}

// NumGoroutine returns the number of goroutines that currently exist.
func NumGoroutine() int {
	return max(countUserGoroutines(), 1)
}

func countUserGoroutines() int {
	var count int64
	for _, p := range everyProcessor() {
		count += atomic.Loadint64(&p.userGoroutines)
	}
	return int(count)
}

// rand returns 64 bits that cannot be predicted.
func rand() uint64 {
	gp := acquirem()
	bits := gp.processor.generator.next()
	releasem(gp)
	return bits
}

func cheapRandom() uint64 { return getg().random() }

// random steps a counter by an odd constant and scrambles it with one wide multiplication (the wyrand algorithm).
// Each goroutine has its own counter, so preemption does no harm.
//
//go:nosplit
func (gp *g) random() uint64 {
	gp.randomState += 0xa0761d6478bd642f
	high, low := math.Mul64(gp.randomState, gp.randomState^0xe7037ed1a0b428db)
	return high ^ low
}

// randomBelow returns a number from 0 to n-1.
func (gp *g) randomBelow(n uint32) uint32 {
	return uint32(uint64(uint32(gp.random())) * uint64(n) >> 32)
}
