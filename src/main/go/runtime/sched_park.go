//go:build !ugoc_minimal

package runtime

import "unsafe"

// This file is the goroutine's side of scheduling: stopping, and making others runnable.
//
// A goroutine that stops picks its successor and switches straight to it. It announces that it is waiting, and
// unlocks, while it still runs on its own stack, so another thread may pick it before it has left. That thread
// waits for savedSP, which switchStacks stores last.

// switchStacks suspends from, the running goroutine, and resumes to. It returns when from is resumed.
//
//go:noescape
func switchStacks(from, to *g)

// park unlocks held and suspends the goroutine until ready is called for it.
func park(held *mutex, reason waitReason) {
	gp := prepareToPark(reason)
	unlock(held)
	finishParking(gp)
}

// prepareToPark must come before anything that lets another goroutine call ready.
func prepareToPark(reason waitReason) *g {
	gp := acquirem()
	if raceEnabled && gp.bubble != nil && reason.isDurable() {
		raceRelease(unsafe.Pointer(gp.bubble))
	}
	gp.state = stateWaiting
	gp.reason, gp.isBusy = reason, gp.isBusy && reason == waitMutex
	gp.note(goroutineParks)
	return gp
}

func finishParking(gp *g) {
	if gp.bubble != nil && gp.reason.isDurable() {
		gp.bubble.noteBlocked()
	}
	switchAway(gp)
	gp.note(goroutineRuns)
	releasem(gp)
}

//ugoc:noreturn
func parkForever(reason waitReason) {
	finishParking(prepareToPark(reason))
	throw("a goroutine that waits for nothing woke up")
}

// ready makes a parked goroutine the next to run on the caller's processor.
func ready(waiting *g) {
	gp := acquirem()
	waiting.endWait()
	// A lone goroutine in next usually runs here in a moment, when the caller blocks.
	// If a thread is napping, it will look soon enough whether that came true.
	if p := gp.processor; p.pushNext(waiting) {
		wakeWorker()
	} else if scheduler.napping.Load() == 0 && isSearcherWanted() && !p.sparesWake(gp, waiting) {
		startSearcher()
	}
	releasem(gp)
}

// readyAll makes parked goroutines runnable in their order.
func readyAll(batch *goroutineQueue) {
	for !batch.isEmpty() {
		ready(batch.pop())
	}
}

// readyFromOutside is for threads without a processor. The goroutines' waits have been ended already.
func readyFromOutside(batch *goroutineQueue) {
	if batch.isEmpty() {
		return
	}
	lock(&scheduler.lock)
	batch.moveTo(&scheduler.runnable, batch.length)
	unlock(&scheduler.lock)
	scheduler.searching.Add(0) // a fence: a thread that stops searching sees the goroutines, or is seen to have stopped
	wakeWorker()
}

func (gp *g) endWait() {
	if gp.bubble != nil && gp.reason.isDurable() {
		gp.bubble.noteUnblocked()
	}
	gp.note(goroutineWakes)
	gp.state = stateRunnable
}

// Gosched lets other goroutines run. The caller continues later by itself.
func Gosched() {
	gp := acquirem()
	// The caller may be waiting for what a busy goroutine does. The runtime's own have work to go on with.
	if p := gp.processor; !gp.system && p.runnable.isEmpty() {
		p.rota.busyTurn = true
	}
	yield(gp)
	releasem(gp)
}

// yieldBriefly is Gosched without a turn for busy goroutines.
func yieldBriefly() {
	gp := acquirem()
	yield(gp)
	releasem(gp)
}

// yield sends the running goroutine, which holds exactly one lock count, to the back of the queue.
func yield(gp *g) {
	gp.state = stateRunnable
	gp.note(goroutineYields)
	gp.processor.push(gp)
	switchAway(gp)
	gp.note(goroutineRuns)
}

// switchAway gives the thread to another goroutine. Whatever is not simple is left to the thread's scheduler.
func switchAway(gp *g) {
	t, p := gp.thread, gp.processor
	successor := &t.scheduler
	if gp.lockedThread == nil && !p.preempt.Load() && !p.areChoresDue() {
		switch next := p.take(); {
		case next == nil:
		case next == gp:
			gp.state = stateRunning
			return
		case next.lockedThread == nil && next.savedSP.Load() != 0:
			successor = next
		default:
			// Waiting for it here could deadlock: its thread may be waiting for this goroutine.
			t.chosen = next
		}
	}
	t.switchTo(gp, successor)
}

func (t *thread) switchTo(from, to *g) {
	to.noteRunning(t.processor)
	to.markRunning()
	if to.segment == &noStack {
		to.beginStack(t.processor.segments.takeSlot())
	}
	if from.wentDeep {
		from.shedSegments(t.processor)
	}
	to.thread = t
	to.processor = t.processor
	t.current = to
	applyTiming(to)
	switchStacks(from, to)
}

// awaitSwitchedOut waits until no thread is on the goroutine's stack.
func (gp *g) awaitSwitchedOut() {
	for attempt := 0; gp.savedSP.Load() == 0; attempt++ {
		backOff(attempt)
	}
}

// daemon is a system goroutine that sleeps until there is something to do.
type daemon struct {
	lock    mutex
	started bool
	called  bool
	sleeper *g
}

// startOnce starts the goroutine unless that was done before.
func (d *daemon) startOnce(body func()) {
	lock(&d.lock)
	first := !d.started
	d.started = true
	unlock(&d.lock)
	if first {
		startSystemGoroutine(body)
	}
}

// startWhenCalled is in place of startOnce, and costs no thread a wake-up. It must come before any call.
func (d *daemon) startWhenCalled(body func()) {
	d.sleeper = newGoroutine(body, 0, true)
}

// awaitCall is for the daemon itself. It returns at once if it was called while it worked.
func (d *daemon) awaitCall() {
	lock(&d.lock)
	if d.called {
		d.called = false
		unlock(&d.lock)
		return
	}
	d.sleeper = getg()
	park(&d.lock, waitForWork)
}

// call wakes the daemon. It needs no processor.
func (d *daemon) call() {
	var batch goroutineQueue
	lock(&d.lock)
	if d.sleeper == nil {
		d.called = true
	} else {
		d.sleeper.endWait()
		batch.push(d.sleeper)
		d.sleeper = nil
	}
	unlock(&d.lock)
	readyFromOutside(&batch)
}

func switchFrameAt(sp uintptr) *switchFrame {
	return (*switchFrame)(unsafe.Pointer(sp))
}
