//go:build !ugoc_minimal

package runtime

import "internal/runtime/atomic"

// The monitor is a thread without a processor. It does what busy or blocked threads cannot do for themselves:
// it ends time slices, takes processors back from long system calls, and returns unused memory.
// A program with one goroutine and no collection never starts it, and it sleeps while all processors are idle.
type monitorState struct {
	started   atomic.Uint32
	suspended atomic.Bool
	wakeUp    event
}

var monitor monitorState

// observation is what the monitor saw of a processor, and since when.
type observation struct {
	slices, syscalls       uint32
	sliceSince, callsSince int64
}

const (
	timeSlice     = 10 * millisecond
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
func (m *monitorState) resume() {
	if m.suspended.Load() {
		m.suspended.Store(false)
		m.wakeUp.wake()
	}
}

//ugoc:noreturn
func (m *monitorState) run() {
	pause := int64(millisecond)
	for {
		m.wakeUp.waitFor(pause)
		launchWantedThreads()
		now := nanotime()
		var batch goroutineQueue
		if runner := claimTimerRunner(); runner != nil {
			batch.push(runner)
		}
		if isPollingNeglected() {
			pollIO(0, &batch)
		}
		readyFromOutside(&batch)
		if isParallelismOutdated(now) {
			parallelism.adjuster.call()
		}

		// One blocking system call is often followed by more, so look again soon.
		pause = min(pause+pause/2, longestPause)
		for _, p := range activeProcessors() {
			if p.superviseSyscall(now) {
				pause = shortestPause
			} else {
				p.superviseSlice(now)
			}
		}
		nextChore := min(scavenger.step(now), trimmer.step(now), scheduleUpkeep(now))
		if nextChore <= now {
			pause = min(pause, millisecond)
		} else if m.suspendWhileIdle(nextChore - now) {
			pause = min(pause, millisecond)
		}
	}
}

func (m *monitorState) suspendWhileIdle(atMost int64) bool {
	m.suspended.Store(true)
	idle := scheduler.idleCount.Load() == processors.inUse.Load() && !isWatcherWanted()
	if idle && m.wakeUp.waitFor(atMost) {
		launchWantedThreads()
	}
	m.suspended.Store(false)
	return idle
}

// superviseSyscall takes the processor from a thread that has been in one system call since the last look.
// That can wait for a while if there is nothing else to run and other processors are idle.
func (p *processor) superviseSyscall(now int64) (taken bool) {
	seen := &p.observed
	if calls := atomic.Load(&p.syscalls); calls != seen.syscalls {
		seen.syscalls, seen.callsSince = calls, now
		return false
	}
	urgent := p.hasWork() || scheduler.idleCount.Load() == 0
	return (urgent || now-seen.callsSince >= timeSlice) && p.reclaimFromSyscall()
}

// superviseSlice preempts a goroutine that has used up its slice while others wait.
func (p *processor) superviseSlice(now int64) {
	seen := &p.observed
	if slices := atomic.Load(&p.slices); slices != seen.slices {
		seen.slices, seen.sliceSince = slices, now
	} else if now-seen.sliceSince >= timeSlice && (p.hasWork() || !scheduler.runnable.isEmpty()) {
		p.requestYield(p.lentBy.Load() == 0 && now-seen.sliceSince >= interruptDelay)
	}
}
