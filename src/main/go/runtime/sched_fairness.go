//go:build !ugoc_minimal

package runtime

import "internal/runtime/atomic"

// This file decides whose turn it is on a processor.
//
// A goroutine that uses up its time slice is busy. It goes to one queue that all processors share, so busy goroutines
// get even shares wherever they were started. The others, which have just been started or woken, go first, and cut a
// busy goroutine's slice short. But they run up a debt while busy ones wait, so neither kind gets less than about half
// of a processor. A goroutine stays busy through system calls, yields and waits for a mutex. After the last two it
// waits with the others until a slice is next used up, but its own slice can still be cut short.
//
// Between goroutines a processor also has chores: its timers, polling for I/O if no idle thread does, leaving a shared
// core, and evening out the lengths of the queues. It reads the clock for them at every switch, unless switches come so
// fast that this would be much of their cost.

// rota is a processor's account of its time. Only the holder writes to it, but for expired.
type rota struct {
	// slice numbers the current time slice. A goroutine taken from next continues the slice of the one that woke it.
	slice    uint32
	expired  atomic.Uint32 // the slice that the monitor has last declared over
	isBusy   bool          // the slice is a busy goroutine's
	resuming bool          // the first goroutine of the queue was interrupted in this slice
	busyTurn bool          // the next slice is for a busy goroutine, if there is one
	debt     int64         // time that others have had while busy goroutines waited, less what those have had since

	checkedAt, balancedAt int64
	skip, skipsLeft       int32 // switches between looks at the clock
}

const (
	timeSlice     = 10 * millisecond
	shortestSlice = millisecond // of a busy goroutine

	// Looks at the clock that are closer together than checkInterval become rarer.
	checkInterval = 20 * microsecond
	longestSkip   = 31

	longestBurst = 256 // goroutines of a queue that are looked at for busy ones
)

func (r *rota) beginSlice(isBusy bool) {
	r.slice++
	r.isBusy, r.resuming = isBusy, false
}

func (r *rota) isSliceOver() bool {
	return r.expired.Load() == r.slice
}

// take chooses the goroutine to run, or returns nil. Only the holder calls it.
func (p *processor) take() *g {
	p.switches++
	if gp := p.takeNext(); gp != nil {
		return gp
	}
	if p.rota.resuming {
		p.rota.resuming = false
		if gp := p.pop(); gp != nil {
			return gp
		}
	}
	if !scheduler.runnable.isEmpty() {
		p.takeShared()
	}
	if p.rota.busyTurn {
		if gp := p.takeBusy(); gp != nil {
			return gp
		}
	}
	if gp := p.pop(); gp != nil {
		p.rota.beginSlice(gp.isBusy)
		return gp
	}
	return p.takeBusy()
}

func (p *processor) takeBusy() *g {
	p.rota.busyTurn = false
	if scheduler.busy.isEmpty() {
		return nil
	}
	lock(&scheduler.lock)
	gp := scheduler.busy.pop()
	unlock(&scheduler.lock)
	if gp != nil {
		gp.isBusy = true
		p.checkClock()
		p.rota.beginSlice(true)
		p.rota.busyTurn, p.rota.skipsLeft = false, 0
	}
	return gp
}

// yieldOnRequest is for a goroutine that has been asked to stop, and holds exactly one lock count.
// Unless its slice is over, it goes on with that as soon as the processor has done what it was wanted for.
func yieldOnRequest(gp *g) {
	gp.state = stateRunnable
	gp.note(goroutineYields)
	if p := gp.processor; p.rota.isSliceOver() {
		lock(&scheduler.lock)
		gatherBusy(gp, !gp.isBusy && !p.rota.isBusy)
		scheduler.busy.push(gp)
		unlock(&scheduler.lock)
		wakeWorker()
	} else {
		p.pushFront(gp)
		p.rota.resuming = true
	}
	switchAway(gp)
	gp.note(goroutineRuns)
}

// origin is the same for the goroutines that one loop has started.
type origin struct {
	parentID  uint64
	createdAt uintptr
}

func (gp *g) origin() origin { return origin{gp.parentID, gp.createdAt} }

// gatherBusy moves busy goroutines out of the processors' queues, when one has used up a slice. It needs the scheduler's
// lock. If two of one origin have become busy in a row, it takes the rest of that burst to be busy too. Otherwise
// everything would wait until each had shown it, with a whole slice.
func gatherBusy(last *g, isNew bool) {
	now, isBurst := nanotime(), isNew && scheduler.lastBusy == last.origin()
	if isNew {
		scheduler.lastBusy = last.origin()
	}
	if !isBurst && now-scheduler.gatheredAt < timeSlice {
		return
	}
	if scheduler.gatheredAt = now; isBurst {
		scheduler.lastBusy = origin{}
	}
	for _, p := range activeProcessors() {
		if p.runnable.isEmpty() {
			continue
		}
		var others goroutineQueue
		lock(&p.lock)
		for range min(p.runnable.length, longestBurst) {
			gp := p.runnable.pop()
			if !gp.system && (gp.isBusy || isBurst && gp.reason == waitStarting && gp.origin() == last.origin()) {
				scheduler.busy.push(gp)
			} else {
				others.pushFront(gp)
			}
		}
		for !others.isEmpty() {
			p.runnable.pushFront(others.pop())
		}
		unlock(&p.lock)
	}
}

// endSlice also ends the turn of the goroutine in next, because two that keep waking each other share one slice.
func (p *processor) endSlice() {
	p.rota.beginSlice(false)
	if gp := p.takeNext(); gp != nil {
		p.push(gp)
	}
}

// areChoresDue is called at each switch.
func (p *processor) areChoresDue() bool {
	if p.rota.skipsLeft > 0 {
		p.rota.skipsLeft--
		return false
	}
	now := p.checkClock()
	// The look at the core comes at least once in a time slice, and so brings the evening out of queues with it.
	return p.timersDue.Load() <= now || isPollDue(now) || now >= p.seat.nextLook
}

// checkClock accounts for the time since it was last called.
//
//go:noinline
func (p *processor) checkClock() (now int64) {
	r := &p.rota
	now = nanotime()
	elapsed := now - r.checkedAt
	r.checkedAt = now
	if r.skip = min(2*r.skip+1, longestSkip); elapsed >= checkInterval {
		r.skip = 0
	}
	r.skipsLeft = r.skip
	p.patience.judgeWait(now)
	if r.isBusy || scheduler.busy.isEmpty() {
		r.debt = max(r.debt-elapsed, 0)
	} else if r.debt += elapsed; r.debt >= timeSlice {
		r.debt, r.busyTurn = timeSlice, true
	}
	return now
}

// doChores runs on the thread's own stack.
func (t *thread) doChores(now int64) {
	p := t.processor
	if now >= p.seat.nextLook {
		t.leaveSharedCore(now)
	}
	p.fireTimers(now)
	if isPollDue(now) {
		var batch goroutineQueue
		if pollUnlessWatched(now, &batch); !batch.isEmpty() {
			p.pushAll(&batch)
			wakeWorker()
		}
	}
	// Goroutines that yield or wake each other never leave a processor idle, so it has no other cause to steal.
	if now-p.rota.balancedAt >= timeSlice {
		p.rota.balancedAt = now
		all := activeProcessors()
		if victim := all[t.scheduler.randomBelow(uint32(len(all)))]; victim != p && scheduler.idleCount.Load() == 0 {
			p.stealFrom(victim, atomic.Loadint32(&p.runnable.length)-1)
		}
	}
}
