//go:build !ugoc_minimal

package runtime

import "internal/runtime/atomic"

// The monitor is a thread without a processor. It does what busy or blocked threads cannot do for themselves:
// it ends time slices, polls for I/O, takes processors back from long system calls, and returns unused memory.
// A program with one goroutine, no timer and no collection never starts it, and it sleeps while all processors are idle.
type monitorState struct {
	started   atomic.Uint32
	suspended atomic.Bool
	wasRoused atomic.Bool // the program has stopped being idle since the monitor last looked
	wakeUp    event
}

var monitor monitorState

// observation is what the monitor saw of a processor, and since when.
type observation struct {
	slice, syscalls        uint32
	sliceSince, callsSince int64
}

const (
	shortestPause = 20 * microsecond
	longestPause  = 5 * millisecond
)

func needMonitor() {
	if monitor.started.Load() == 0 && monitor.started.CompareAndSwap(0, 1) {
		gp := acquirem()
		parallelism.adjuster.startWhenCalled(runAdjuster)
		newThread(nil, taskMonitor)
		releasem(gp)
	}
}

// resume is called when a processor stops being idle.
func (m *monitorState) resume(isFirst bool) {
	if m.suspended.Load() {
		m.suspended.Store(false)
		m.wakeUp.wake()
	} else if isFirst && !m.wasRoused.Load() {
		m.wasRoused.Store(true)
	}
}

//ugoc:noreturn
func (m *monitorState) run() {
	pause := int64(millisecond)
	for {
		m.wakeUp.waitFor(pause)
		launchWantedThreads()
		now := nanotime()
		if isPollDue(now) {
			var batch goroutineQueue
			pollUnlessWatched(now, &batch)
			readyFromOutside(&batch)
		}
		if scheduler.idleCount.Load() > 0 && isWatcherWanted() {
			wakeWorker() // busy processors leave that to the monitor where they can
		}
		if isParallelismOutdated(now) {
			parallelism.adjuster.call()
		}
		pause = min(pause+pause/2, superviseProcessors(now))
		nextChore := min(scavenger.step(now), lookAtArrays(now), trimmer.step(now), scheduleUpkeep(now))
		if nextChore <= now {
			pause = min(pause, millisecond)
		} else if m.suspendWhileIdle(nextChore - now) {
			pause = min(pause, millisecond)
		}
	}
}

// suspendWhileIdle does not if the program is idle only between requests. Being resumed each time would cost more.
func (m *monitorState) suspendWhileIdle(atMost int64) bool {
	if m.wasRoused.Load() {
		m.wasRoused.Store(false)
		return false
	}
	m.suspended.Store(true)
	idle := scheduler.idleCount.Load() == processors.inUse.Load() && !isWatcherWanted()
	if idle && m.wakeUp.waitFor(atMost) {
		launchWantedThreads()
	}
	m.suspended.Store(false)
	return idle
}

// superviseProcessors returns how soon it should be called again.
func superviseProcessors(now int64) (pause int64) {
	pause = longestPause
	anyWaiting := isWorkWaiting(false)
	homeless := atomic.Loadint32(&scheduler.runnable.length)
	awaitsIO := scheduler.idleCount.Load() == 0 && hasIOWaiters()
	for _, p := range activeProcessors() {
		waiting := anyWaiting || p.hasWork() || p.timersDue.Load() <= now
		if p.superviseSyscall(now, waiting) {
			if waiting {
				pause = shortestPause // one blocking system call is often followed by more
			}
			continue
		}
		seen := &p.observed
		if slice := atomic.Load(&p.rota.slice); slice != seen.slice {
			seen.slice, seen.sliceSince = slice, now
		}
		wanted := homeless > 0 || !p.runnable.isEmpty()
		if p.superviseSlice(now, waiting, wanted) {
			homeless--
		}
		// A processor that switches goroutines sees to its chores by itself.
		if p.rota.isBusy && wanted || (p.rota.isBusy || seen.sliceSince != now) && p.thread != nil &&
			(awaitsIO || scheduler.idleCount.Load() == 0 && p.timersDue.Load() < now+longestPause) {
			pause = min(pause, shortestSlice)
		}
	}
	return pause
}

// superviseSyscall takes the processor from a thread that has been in one system call since the last look.
// That can wait for a while if there is nothing else to run and other processors are idle.
func (p *processor) superviseSyscall(now int64, othersWait bool) (taken bool) {
	seen := &p.observed
	if calls := atomic.Load(&p.syscalls); calls != seen.syscalls {
		seen.syscalls, seen.callsSince = calls, now
		return false
	}
	urgent := othersWait || scheduler.idleCount.Load() == 0
	return (urgent || now-seen.callsSince >= timeSlice) && p.reclaimFromSyscall()
}

// superviseSlice ends a slice that is used up while others wait, or that of a busy goroutine whose processor is wanted
// for other kinds. For a late timer it interrupts any slice. It reports whether it has ended one.
func (p *processor) superviseSlice(now int64, othersWait, wanted bool) (ended bool) {
	age, due := now-p.observed.sliceSince, p.timersDue.Load()
	switch {
	case age >= timeSlice && othersWait:
		ended = true
	case p.rota.isBusy:
		ended = (wanted || due <= now) && age >= max(atomic.Loadint64(&p.rota.debt), shortestSlice)
		if !ended {
			return false
		}
	case due > now-shortestSlice:
		return false
	}
	if ended {
		p.rota.expired.Store(p.observed.slice)
	}
	p.requestYield(p.lentBy.Load() == 0 && age >= interruptDelay)
	return ended
}

// A roundTimer says when the monitor begins a round of housekeeping: an interval after one is first wanted.
type roundTimer struct {
	wanted atomic.Bool
	due    int64
}

//go:nosplit
func (r *roundTimer) want() {
	if !r.wanted.Load() {
		r.wanted.Store(true)
	}
}

// poll returns when to ask again, and whether a round begins now.
func (r *roundTimer) poll(now, interval int64) (next int64, begins bool) {
	if !r.wanted.Load() {
		return never, false
	}
	if r.due == 0 {
		r.due = now + interval
	}
	if now < r.due {
		return r.due, false
	}
	r.due = 0
	r.wanted.Store(false)
	return now, true
}
