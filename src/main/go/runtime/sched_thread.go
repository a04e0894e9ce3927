//go:build !ugoc_minimal

package runtime

import (
	"internal/runtime/atomic"
	"unsafe"
)

// thread is a thread of the operating system. It lives outside the collected heap.
type thread struct {
	_ permanent

	scheduler g // stands for the thread while it is on its own stack; assembly knows that it comes first
	handler   g // stands for it while it is on its signal stack
	local     *threadLocal

	id        atomic.Uint32 // the kernel sets it, and clears it when the thread is gone
	current   *g
	processor *processor
	searching bool
	chosen    *g // for the scheduler to run
	finished  *g // for the scheduler to bury
	marker    *marker

	vainSearches uint8 // for work, in a row
	searchEnd    int64

	// Whoever wakes the thread fills these in first.
	wakeUp  event
	offered *processor
	task    threadTask

	lockedGoroutine *g
	lockDepth       int // calls of LockOSThread that have not been undone

	race      raceThread
	crossing  crossing
	callbacks int  // calls from C that have not returned
	foreign   bool // C code started it
	inC       bool // it runs C code, on the stack for that
	callsOfC  int64

	interruptSent     atomic.Uint32
	maskBeforeFork    signalSet
	stepper           stepper
	record            threadRecord
	independentTiming bool // the mode that applyTiming last put it in

	signalStack uintptr // the lowest address; the thread's own stack follows it
	nextIdle    *thread
	nextThread  *thread
}

type threadTask uint8

const (
	taskRun      threadTask = iota // run the goroutines of the offered processor
	taskSearch                     // the same, and it has been counted as searching
	taskMark                       // help the collector
	taskMonitor                    // be the monitor
	taskCallBack                   // run the callbacks of the C code that started the thread
)

const (
	signalStackSize = 128 << 10
	threadStackSize = 128 << 10
)

// firstThread is the thread that the process starts with.
var firstThread thread

var threads struct {
	lock   mutex // held while a thread is created or ends
	all    *thread
	ended  *thread // their memory can be reused once the kernel has cleared id
	count  int
	limit  int
	wanted *thread // for the monitor to create

	earlierCallsOfC int64 // by threads that have ended
}

// cloneThread starts a thread that calls runThread with scheduler as its current goroutine.
// The kernel writes the thread's identifier to id. A failure comes back as a negated error number.
//
//go:noescape
func cloneThread(flags, stackTop uintptr, id *atomic.Uint32, local *threadLocal, scheduler *g) uintptr

func (t *thread) hold(p *processor) {
	t.holdWithinSlice(p)
	if !p.hasWork() {
		p.rota.beginSlice(false)
	}
}

func (t *thread) holdWithinSlice(p *processor) {
	t.processor, t.scheduler.processor = p, p
	p.thread = t
	p.seat.look()
}

func (t *thread) dropProcessor() *processor {
	p := t.processor
	t.processor = nil
	p.thread, p.seat.core, p.seat.crowded = nil, 0, 0
	return p
}

// employThread unlocks the scheduler and gives a task, and perhaps a processor, to an idle or new thread.
func employThread(p *processor, task threadTask) {
	gp := acquirem() // the world cannot stop while the processor is nobody's
	t := scheduler.idleThreads
	if t != nil {
		scheduler.idleThreads = t.nextIdle
	}
	unlock(&scheduler.lock)
	if t == nil {
		newThread(p, task)
	} else {
		t.offered, t.task = p, task
		t.wakeUp.wake()
	}
	releasem(gp)
}

// acceptOffer does what the thread was woken or created for.
func (t *thread) acceptOffer() {
	switch t.task {
	case taskRun, taskSearch:
		t.searching = t.task == taskSearch
		t.hold(t.offered)
	case taskMark:
		t.helpMark()
	case taskMonitor:
		monitor.run()
	case taskCallBack:
		t.awaitGuest()
	}
}

func newThread(p *processor, task threadTask) {
	creator := getg()
	lock(&threads.lock)
	threads.count++
	if threads.count > threads.limit {
		print("runtime: program exceeds ", threads.limit, "-thread limit\n")
		throw("thread exhaustion")
	}
	t := allocateThread()
	t.initialize(creator.random())
	t.note(threadWanted)
	t.offered, t.task = p, task
	if (creator.thread.lockDepth > 0 || creator.thread.foreign) && task != taskMonitor {
		// A locked thread may have its own namespaces or credentials, which a clone would inherit.
		t.nextThread, threads.wanted = threads.wanted, t
		monitor.wakeUp.wake()
	} else {
		t.launch()
	}
	unlock(&threads.lock)
}

// launchWantedThreads creates the threads that locked threads have asked for.
func launchWantedThreads() {
	lock(&threads.lock)
	for threads.wanted != nil {
		t := threads.wanted
		threads.wanted = t.nextThread
		t.launch()
	}
	unlock(&threads.lock)
}

func allocateThread() *thread {
	if t := threads.ended; t != nil && t.id.Load() == 0 {
		threads.ended = t.nextThread
		*t = thread{local: t.local, signalStack: t.signalStack, marker: t.marker}
		return t
	}
	t := (*thread)(persistentAlloc(unsafe.Sizeof(thread{})))
	t.local = (*threadLocal)(persistentAlloc(unsafe.Sizeof(threadLocal{})))
	t.signalStack = mapStackMemory(signalStackSize + threadStackSize)
	return t
}

func (t *thread) initialize(seed uint64) {
	for _, standIn := range [...]*g{&t.scheduler, &t.handler} {
		standIn.thread = t
		standIn.locks = 1
		standIn.scan.ranIn = everyRound
		standIn.morestack = codeOf(morestack)
		standIn.randomState = seed
	}
	t.current = &t.scheduler
	t.local.initialize(&t.scheduler)
}

// launch needs the lock of threads.
func (t *thread) launch() {
	t.nextThread, threads.all = threads.all, t
	// The new thread inherits the mask, and cannot take a signal before it has its signal stack.
	mask := setSignalMask(allSignals)
	errno := t.askForThread()
	// At the limit on processes, threads that have just ended may still count.
	for pause := int64(millisecond); errno == errTryAgain && pause <= 128*millisecond; pause *= 2 {
		sleepThread(pause)
		errno = t.askForThread()
	}
	setSignalMask(mask)
	if errno != 0 {
		print("runtime: failed to create new OS thread (have ", threads.count-1, " already; errno=", errno, ")\n")
		if errno == errTryAgain {
			print("runtime: may need to increase max user processes (ulimit -u)\n")
		}
		throw("newosproc")
	}
}

func (t *thread) askForThread() (errno uintptr) {
	const flags = 0x100 | 0x200 | 0x400 | 0x800 | // share memory, directory, files and signal handlers,
		0x10000 | 0x40000 | // the process identifier and semaphore adjustments;
		0x80000 | 0x100000 | 0x200000 // set the thread pointer; set id now and clear it at the end

	if libc != nil {
		return t.launchInLibc()
	}
	return errnoOf(cloneThread(flags, t.signalStack+signalStackSize+threadStackSize, &t.id, t.local, &t.scheduler))
}

// runThread is where a new thread enters Go code.
func runThread() {
	t := getg().thread
	if raceEnabled {
		raceJoinThread(t)
	}
	t.acceptSignals()
	t.note(threadStarts)
	t.acceptOffer()
	t.schedule()
}

//ugoc:noreturn
func (t *thread) exit() {
	if t.foreign {
		fatal("runtime.Goexit called in a thread that was not created by the Go runtime")
	}
	for t == &firstThread {
		t.wakeUp.wait() // Linux would show the whole process as a zombie
	}
	if raceEnabled {
		raceLeaveThread(t)
	}
	lock(&threads.lock)
	setSignalMask(allSignals)
	link := &threads.all
	for *link != t {
		link = &(*link).nextThread
	}
	*link = t.nextThread
	t.note(threadEnds)
	t.nextThread, threads.ended = threads.ended, t
	threads.count--
	threads.earlierCallsOfC += t.callsOfC
	unlock(&threads.lock)
	if libc != nil {
		t.leaveLibc()
	}
	for {
		osExitThread()
	}
}

// LockOSThread wires the calling goroutine to its thread: the goroutine runs on no other thread, and the thread runs
// no other goroutine, until as many calls of UnlockOSThread. If the goroutine ends before that, so does the thread.
func LockOSThread() {
	needMonitor()
	gp := acquirem()
	gp.thread.lockDepth++
	gp.thread.lockTo(gp)
	releasem(gp)
}

// UnlockOSThread undoes one call of LockOSThread, if there was any.
func UnlockOSThread() {
	gp := acquirem()
	if t := gp.thread; t.lockDepth > 0 {
		t.lockDepth--
		t.unlockIfFree(gp)
	}
	releasem(gp)
}

func (t *thread) lockTo(gp *g) {
	t.lockedGoroutine = gp
	gp.lockedThread = t
}

func (t *thread) unlockIfFree(gp *g) {
	if t.lockDepth == 0 && t.callbacks == 0 && !t.foreign && !(t == &firstThread && initializing) {
		t.lockedGoroutine = nil
		gp.lockedThread = nil
	}
}

// awaitLockedGoroutine gives the processor away and sleeps
// until a thread that finds the locked goroutine runnable offers its own.
func (t *thread) awaitLockedGoroutine() {
	if t.processor != nil {
		handOff(t.dropProcessor())
	}
	t.wakeUp.wait()
	// The thread that chose the goroutine has seen to its slice. With a new one after each interruption, none would end.
	t.holdWithinSlice(t.offered)
}

//go:linkname setMaxThreads runtime/debug.setMaxThreads
func setMaxThreads(limit int) int {
	lock(&threads.lock)
	previous := threads.limit
	threads.limit = limit
	unlock(&threads.lock)
	return previous
}

func countThreads() int {
	lock(&threads.lock)
	count := threads.count
	unlock(&threads.lock)
	return int(count)
}
