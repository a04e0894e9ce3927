//go:build !ugoc_minimal

package runtime

import (
	"internal/runtime/atomic"
	"unsafe"
)

// This file is the thread's side of scheduling: finding a goroutine to run, and sleeping when there is none.
//
// No runnable goroutine may be left waiting while a processor is idle. Whoever adds one wakes a thread, unless some
// thread is searching already. So the last thread to stop searching looks at every queue once more.
//
// All of the scheduler keeps these true:
//   - Only a thread that holds a processor runs the program's code, other than the way into and out of a system call.
//   - A goroutine is in at most one run queue, and no thread switches to it until the last has left its stack.
//   - A goroutine whose count of locks is positive is not preempted. Unless it has lent its processor out for a system
//     call, the world cannot stop. It is switched out with a count of exactly one.
//   - Threads and processors lie outside the heap, so their pointers keep nothing alive. goroutines.all does that.
//
// Fairness and time are approximate. A slice ends when the monitor next looks, and only if another goroutine waits. The
// goroutine woken last may wait for the length of a nap, or of a brief watch. Timers may be late, but are not early.
// A deadlock is found only if no goroutine is in a system call or waits for I/O, and no timer is queued.

var scheduler struct {
	lock           mutex
	idleProcessors *processor
	idleThreads    *thread
	blockedThreads int32  // in system calls that have cost them their processor
	lastBusy       origin // of the goroutine that last became busy
	gatheredAt     int64  // when the queues were last searched for busy goroutines

	// Each switch reads these, so they are apart from the lock.
	_        [cacheLineWords]uintptr
	runnable goroutineQueue // goroutines that became runnable without a processor
	busy     goroutineQueue // those that have used up a time slice: see sched_fairness.go
	_        [cacheLineWords]uintptr

	idleCount atomic.Int32 // of processors
	searching atomic.Int32 // threads that hold a processor and look for work
	napping   atomic.Int32 // idle threads that will search again by themselves in a moment
	waking    atomic.Int32 // threads that are in the midst of waking a searcher
	stopping  atomic.Bool  // idle processors must stay idle, and the others become so

	// watchedUntil is not 0 while an idle thread waits for I/O and timers, and tells when it will wake up.
	watchedUntil atomic.Int64
	isIOFrequent atomic.Bool // the last watcher did not have to wait long for it

	// announcedAlarm is the time that the watcher was last woken to hear of. It keeps to that even if the timer is
	// stopped, so that of the deadlines which a server sets and stops all the time, only a few wake it.
	announcedAlarm atomic.Int64
}

const (
	// searchTime is how long a thread looks for work before it sleeps. Waking it costs about as much.
	// Each search that finds nothing halves it, until one that waits finds work, or would have.
	searchTime       = 20 * microsecond
	mostVainSearches = 6

	// handOverTime is how long a goroutine in a processor's next slot is left for that processor.
	handOverTime = 3 * microsecond

	napTime = 100 * microsecond
)

// schedule is what a thread does between goroutines, on its own stack.
//
//ugoc:noreturn
func (t *thread) schedule() {
	for {
		if t.finished != nil {
			t.bury()
		}
		if t.lockedGoroutine != nil && t.chosen == nil {
			t.awaitLockedGoroutine()
			t.switchTo(&t.scheduler, t.lockedGoroutine)
			continue
		}
		gp := t.findGoroutine()
		gp.awaitSwitchedOut()
		if owner := gp.lockedThread; owner != nil && owner != t {
			owner.offered = t.dropProcessor()
			owner.wakeUp.wake()
			continue
		}
		t.switchTo(&t.scheduler, gp)
	}
}

// bury finishes the exit of a goroutine that ended outside its slot or was locked to the thread.
func (t *thread) bury() {
	gp := t.finished
	t.finished = nil
	gp.endStack(t.processor)
	gp.lockedThread = nil
	t.processor.keepSpareGoroutine(gp)
	if t.lockedGoroutine == gp {
		// The goroutine may have changed the thread in ways that others must not inherit.
		handOff(t.dropProcessor())
		t.exit()
	}
}

// findGoroutine returns a runnable goroutine, and with a processor held.
func (t *thread) findGoroutine() *g {
	if gp := t.chosen; gp != nil {
		t.chosen = nil
		return gp
	}
	for {
		p := t.processor
		if p == nil {
			lock(&scheduler.lock)
			t.rest(false)
			continue
		}
		now := p.checkClock()
		if p.preempt.Load() {
			p.preempt.Store(false)
		}
		if p.rota.isSliceOver() {
			p.endSlice()
		}
		sawHandOvers := false
		if !scheduler.stopping.Load() {
			t.doChores(now)
			if gp := p.take(); gp != nil {
				t.stopSearching()
				return gp
			}
			var found bool
			if found, sawHandOvers = t.search(now); found {
				continue
			}
		}
		lock(&scheduler.lock)
		makeIdle(t.dropProcessor())
		t.rest(sawHandOvers)
	}
}

// search tries to get work for the thread's processor from the poller and from other processors' timers and queues.
// It gives up early if it sees that the only waiting goroutines are being handed over quickly.
func (t *thread) search(now int64) (found, sawHandOvers bool) {
	p := t.processor
	var batch goroutineQueue
	if pollUnlessWatched(now, &batch); !batch.isEmpty() {
		t.startSearching() // so that stopSearching finds help for the rest of the batch
		p.pushAll(&batch)
		return true, false
	}
	for _, other := range activeProcessors() {
		if other.fireTimers(now) {
			return true, false
		}
	}
	busy := processors.inUse.Load() - scheduler.idleCount.Load()
	if !t.searching && (busy == 1 || 2*scheduler.searching.Load() >= busy) {
		return false, false
	}
	t.startSearching()
	for spins := 0; !scheduler.stopping.Load(); spins++ {
		if found = isSharedWorkWaiting(); !found {
			found, sawHandOvers = t.stealFromAny()
		}
		if found && spins > 0 {
			t.vainSearches = 0
		}
		if found || sawHandOvers {
			break
		}
		if t.searchEnd = nanotime(); t.searchEnd-now >= searchTime>>t.vainSearches {
			t.vainSearches = min(t.vainSearches+1, mostVainSearches)
			break
		}
		spinFor(microsecond)
	}
	return found, sawHandOvers
}

func (t *thread) stealFromAny() (found, sawHandOvers bool) {
	p, victims := t.processor, activeProcessors()
	first := int(t.scheduler.randomBelow(uint32(len(victims))))
	for i := range victims {
		if victim := victims[(first+i)%len(victims)]; victim != p && p.stealFrom(victim, 0) {
			return true, false
		}
	}
	for i := range victims {
		victim := victims[(first+i)%len(victims)]
		next := victim.next.Load()
		if next == 0 {
			continue
		}
		switches := atomic.Load(&victim.switches)
		if scheduler.waking.Load() == 0 {
			spinFor(handOverTime)
		} else {
			// The kernel may have given this thread the core of the one that woke it, which spinning would keep from it.
			sleepThread(handOverTime)
		}
		if atomic.Load(&victim.switches) == switches && victim.next.CompareAndSwap(next, 0) {
			p.push((*g)(unsafe.Pointer(next)))
			return true, false
		}
		sawHandOvers = true
	}
	return false, sawHandOvers
}

func spinFor(duration int64) {
	for deadline := nanotime() + duration; nanotime() < deadline; {
		spinHint()
	}
}

func (t *thread) startSearching() {
	if !t.searching {
		t.searching = true
		scheduler.searching.Add(1)
	}
}

// stopSearching is for a thread that has found work. There may be more, and someone should watch for I/O and timers.
func (t *thread) stopSearching() {
	if t.searching {
		t.searching = false
		if scheduler.searching.Add(-1) == 0 && (isWorkWaiting(true) || isWatcherWanted()) {
			wakeWorker()
		}
	}
}

func isWorkWaiting(includingNext bool) bool {
	for _, p := range activeProcessors() {
		if !p.runnable.isEmpty() || includingNext && p.next.Load() != 0 {
			return true
		}
	}
	return isSharedWorkWaiting()
}

func isSharedWorkWaiting() bool {
	return !scheduler.runnable.isEmpty() || !scheduler.busy.isEmpty()
}

func isWatcherWanted() bool {
	return scheduler.watchedUntil.Load() == 0 && isEventAwaited()
}

func isEventAwaited() bool {
	return poller.opened.Load() && (hasIOWaiters() || earliestTimer() != never)
}

// rest unlocks the scheduler and lets a thread without a processor sleep. It may return with or without one.
func (t *thread) rest(nap bool) {
	// Without an idle processor, a watcher could do nothing about what it sees.
	watch := !scheduler.stopping.Load() && scheduler.idleCount.Load() > 0 && isWatcherWanted()
	if watch {
		nap = false
		scheduler.watchedUntil.Store(never)
	} else {
		t.nextIdle, scheduler.idleThreads = scheduler.idleThreads, t
	}
	if nap {
		scheduler.napping.Add(1)
	}
	if t.searching {
		t.searching = false
		scheduler.searching.Add(-1)
	}
	unlock(&scheduler.lock)

	// The thread that wakeWorker picks is most likely this one, which then does not sleep at all.
	if isWorkWaiting(!nap) {
		wakeWorker()
	}
	switch {
	case watch:
		t.watch()
		return
	case nap:
		t.nap()
	default:
		t.wakeUp.wait()
		if t.vainSearches > 0 && nanotime()-t.searchEnd < searchTime {
			t.vainSearches--
		}
	}
	t.acceptOffer()
}

// nap sleeps briefly, and spares the busy processors the system calls to wake this thread.
func (t *thread) nap() {
	woken := t.wakeUp.waitFor(napTime)
	if !woken {
		wakeWorker()
	}
	if scheduler.napping.Add(-1) == 0 && isWorkWaiting(true) {
		wakeWorker()
	}
	if !woken {
		t.wakeUp.wait()
	}
}

// watch waits for I/O and the next timer, and takes a processor to run what that wakes.
func (t *thread) watch() {
	now, until := nanotime(), earliestTimer()
	if announced := scheduler.announcedAlarm.Load(); announced > now {
		until = min(until, announced)
	}
	if scheduler.isIOFrequent.Load() {
		until = min(until, now+briefWatch)
	}
	scheduler.watchedUntil.Store(until)
	var batch goroutineQueue
	if until == never {
		pollIO(never, &batch)
	} else if now < until {
		pollIO(until-now, &batch)
	}
	end := nanotime()
	hasWork := !batch.isEmpty() || earliestTimer() <= end

	lock(&scheduler.lock)
	scheduler.isIOFrequent.Store(!batch.isEmpty() && end-now < briefWatch)
	scheduler.watchedUntil.Store(0)
	if hasWork {
		if p := takeIdleProcessor(); p != nil {
			t.hold(p)
			t.startSearching()
			p.pushAll(&batch)
		}
		batch.moveTo(&scheduler.runnable, batch.length)
	}
	unlock(&scheduler.lock)
}

// wakeWorker sets a thread searching, unless one is already or no processor is idle.
func wakeWorker() {
	if isSearcherWanted() {
		startSearcher()
	}
}

func isSearcherWanted() bool {
	return scheduler.idleCount.Load() != 0 && scheduler.searching.Load() == 0
}

//go:noinline
func startSearcher() {
	lock(&scheduler.lock)
	var p *processor
	if scheduler.searching.Load() == 0 {
		p = takeIdleProcessor()
	}
	if p == nil {
		unlock(&scheduler.lock)
		return
	}
	scheduler.searching.Add(1)
	scheduler.waking.Add(1)
	employThread(p, taskSearch)
	scheduler.waking.Add(-1)
}

// handOff finds a use for a processor whose thread cannot go on with it.
func handOff(p *processor) {
	lock(&scheduler.lock)
	if scheduler.stopping.Load() || !isWorkWaiting(true) && !isWatcherWanted() {
		makeIdle(p)
		unlock(&scheduler.lock)
		if isWorkWaiting(true) {
			wakeWorker()
		}
		return
	}
	scheduler.searching.Add(1)
	employThread(p, taskSearch)
}

// makeIdle needs the scheduler's lock.
func makeIdle(p *processor) {
	p.nextIdle, scheduler.idleProcessors = scheduler.idleProcessors, p
	if scheduler.idleCount.Add(1) == processors.inUse.Load() && isDeadlocked() {
		reportDeadlock()
	}
}

// isDeadlocked tells whether nothing could wake a goroutine, given that none runs.
func isDeadlocked() bool {
	return !scheduler.stopping.Load() && scheduler.blockedThreads == 0 && !isEventAwaited() && !isWorkWaiting(true)
}

// takeIdleProcessor needs the scheduler's lock. It returns nil if there is none or the world is stopping.
func takeIdleProcessor() *processor {
	p := scheduler.idleProcessors
	if p == nil || scheduler.stopping.Load() {
		return nil
	}
	scheduler.idleProcessors = p.nextIdle
	monitor.resume(scheduler.idleCount.Add(-1) == processors.inUse.Load()-1)
	return p
}
