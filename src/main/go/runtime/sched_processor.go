//go:build !ugoc_minimal

package runtime

import (
	"internal/runtime/atomic"
	"unsafe"
)

// processor is the right to run Go code, with what that needs close at hand: runnable goroutines and free memory.
// There are GOMAXPROCS of them, and a thread holds at most one.
type processor struct {
	_ permanent

	cache allocationCache

	// Only the holder touches these.
	id              int
	spare           goroutineQueue
	segments        segmentCache
	ran             scanList
	lastGoroutineID uint64
	userGoroutines  int64 // started here less finished here
	nextIdle        *processor
	generator       generator
	kernelRandom    kernelRandom
	patience        patience

	// Other threads read these too.
	thread   *thread
	switches uint32 // counts the goroutines it has chosen
	syscalls uint32
	rota     rota

	// Idle threads go through these of all processors, so they are apart from what changes with each switch.
	_         [cacheLineWords]uintptr
	timers    *timerQueue  // nil until it is needed
	timersDue atomic.Int64 // when the first of them is, or never
	seat      seat         // where its thread runs
	ioWaiters int64        // goroutines that began to wait for I/O here less those that went on here
	_         [cacheLineWords]uintptr

	// Other threads change these too.
	preempt  atomic.Bool    // the running goroutine should yield
	lentBy   atomic.Uintptr // the thread that left it for a system call, until someone claims it
	next     atomic.Uintptr // the goroutine woken last, which runs first, while its data is still in the cache
	lock     mutex
	runnable goroutineQueue

	observed observation // the monitor's
}

const (
	maxProcessors = 1024
	maxBatch      = 64 // goroutines that a processor takes from another queue at a time

	cacheLineWords = 64 / wordSize
)

var processors struct {
	all     [maxProcessors]*processor
	created atomic.Int32 // the first so many exist
	inUse   atomic.Int32 // GOMAXPROCS
}

// everyProcessor includes those that a lower GOMAXPROCS has retired.
func everyProcessor() []*processor {
	return processors.all[:processors.created.Load()]
}

func activeProcessors() []*processor {
	return processors.all[:processors.inUse.Load()]
}

func addProcessor() *processor {
	p := (*processor)(mapOrDie(unsafe.Sizeof(processor{})))
	p.id = int(processors.created.Load())
	p.timersDue.Store(never)
	p.rota.beginSlice(false)
	p.generator.seedFrom(&rootGenerator)
	processors.all[p.id] = p
	processors.created.Add(1)
	return p
}

func (p *processor) hasWork() bool {
	return p.next.Load() != 0 || !p.runnable.isEmpty()
}

func (p *processor) push(gp *g) {
	lock(&p.lock)
	p.runnable.pushRunnable(gp)
	unlock(&p.lock)
}

func (p *processor) pushFront(gp *g) {
	lock(&p.lock)
	p.runnable.pushFront(gp)
	unlock(&p.lock)
}

func (p *processor) pop() *g {
	if p.runnable.isEmpty() {
		return nil
	}
	lock(&p.lock)
	gp := p.runnable.pop()
	unlock(&p.lock)
	return gp
}

func (p *processor) pushAll(batch *goroutineQueue) {
	lock(&p.lock)
	for gp := batch.pop(); gp != nil; gp = batch.pop() {
		p.runnable.pushRunnable(gp)
	}
	unlock(&p.lock)
}

// pushNext makes gp the next to run, and reports whether that sent another goroutine to the back of the queue.
func (p *processor) pushNext(gp *g) bool {
	displaced := p.next.Swap(uintptr(unsafe.Pointer(gp)))
	if displaced == 0 {
		return false
	}
	p.push((*g)(unsafe.Pointer(displaced)))
	return true
}

func (p *processor) takeNext() *g {
	if p.next.Load() == 0 {
		return nil
	}
	return (*g)(unsafe.Pointer(p.next.Swap(0)))
}

// takeShared takes a fair part of the goroutines that belong to no processor.
func (p *processor) takeShared() {
	var batch goroutineQueue
	lock(&scheduler.lock)
	scheduler.runnable.moveTo(&batch, min(scheduler.runnable.length/processors.inUse.Load()+1, maxBatch))
	unlock(&scheduler.lock)
	p.pushAll(&batch)
}

// stealFrom takes the older goroutines of another processor's queue, until it has about as many of them as the
// victim, given those that it has already. It reports whether it got any.
func (p *processor) stealFrom(victim *processor, own int32) bool {
	if victim.runnable.isEmpty() {
		return false
	}
	var batch goroutineQueue
	lock(&victim.lock)
	victim.runnable.moveTo(&batch, min((victim.runnable.length-own+1)/2, maxBatch))
	unlock(&victim.lock)
	stolen := !batch.isEmpty()
	p.pushAll(&batch)
	return stolen
}

// setProcessorCount needs every processor but the caller's to be idle. The caller ends up with the first.
func setProcessorCount(count int) {
	for len(everyProcessor()) < count {
		addProcessor()
	}
	gp := getg()
	lock(&scheduler.lock)
	gp.thread.dropProcessor()
	gp.thread.hold(processors.all[0])
	gp.processor = processors.all[0]
	processors.inUse.Store(int32(count))
	scheduler.idleProcessors = nil
	scheduler.idleCount.Store(int32(count - 1))
	for _, p := range everyProcessor()[1:] {
		if p.id < count {
			p.nextIdle, scheduler.idleProcessors = scheduler.idleProcessors, p
			continue
		}
		p.endSlice()
		p.runnable.moveTo(&scheduler.runnable, p.runnable.length)
	}
	unlock(&scheduler.lock)
	for _, retired := range everyProcessor()[count:] {
		gp.processor.adoptTimers(retired) // which allocates, so not under the lock
	}
}
