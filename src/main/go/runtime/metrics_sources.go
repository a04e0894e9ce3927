//go:build !ugoc_minimal

package runtime

import "internal/runtime/atomic"

// timed is what only a program that can read the metrics measures.
var timed struct {
	isOn       bool
	histograms *[timings][timeBuckets]atomic.Uint64
	lockWait   atomic.Int64

	// Whoever stops the world writes these.
	stopping, stopped int64
	isCollecting      bool
	cpuAtStop         int64
	cpuInPauses       int64 // of the collector
	budget            int64 // the time of all processors together,
	budgetUntil       int64 // up to this moment

	lock       mutex
	user, idle int64 // as last read
}

// timedTurns is how many turns of a goroutine there are for each whose wait is timed, as under gc.
const timedTurns = 8

//ugoc:section ugoc_metrics_recorder
//go:noinline
//go:nosplit
func startMetricsRecorder() {
	if !timed.isOn {
		startTiming()
	}
}

func startTiming() {
	timed.histograms = (*[timings][timeBuckets]atomic.Uint64)(allocateForTable(8 * uintptr(timings) * timeBuckets))
	timed.isOn, timed.budgetUntil = true, nanotime()
	hooks.goroutine, hooks.world = recordGoroutine, timeWorld
}

func (kind timing) add(duration int64) {
	timed.histograms[kind][timeBucketOf(duration)].Add(1)
}

func readTiming(kind timing, counts []uint64) {
	for bucket := range counts {
		counts[bucket] = timed.histograms[kind][bucket].Load()
	}
}

func timeWorld(event worldEvent) {
	switch now := nanotime(); event {
	case worldStops:
		timed.stopping, timed.isCollecting = now, false
	case worldHasStopped:
		// Only now can the number of processors change.
		timed.stopped, timed.budget, timed.budgetUntil = now, budgetAt(now), now
	case worldCollects:
		timed.isCollecting, timed.cpuAtStop = true, processCPUTime()
	case worldStarts:
		stopping, pause := stoppingForOtherTiming, pauseForOtherTiming
		if timed.isCollecting {
			stopping, pause = stoppingForCollectorTiming, pauseForCollectorTiming
			timed.cpuInPauses += processCPUTime() - timed.cpuAtStop
		}
		stopping.add(timed.stopped - timed.stopping)
		pause.add(now - timed.stopping)
	}
}

func budgetAt(now int64) int64 {
	return timed.budget + (now-timed.budgetUntil)*int64(processors.inUse.Load())
}

func processCPUTime() int64 {
	const clockOfProcess = 2
	var used timespec
	osReadClock(clockOfProcess, &used)
	return used.seconds*second + used.nanoseconds
}

// readTimeMetrics gives the program the CPU time that was not the collector's. The rest of the budget was idle.
func readTimeMetrics(m *timeMetrics) {
	lock(&timed.lock)
	assist, background, pause := records.assistTime.Load(), records.backgroundTime.Load(), records.pauseTime
	timed.user = max(timed.user, processCPUTime()-timed.cpuInPauses-assist-background)
	timed.idle = max(timed.idle, budgetAt(nanotime())-assist-background-pause-timed.user)
	*m = timeMetrics{uint64(assist), uint64(background), uint64(pause), uint64(timed.user), uint64(timed.idle)}
	unlock(&timed.lock)
}

func readHeapMetrics(m *heapMetrics) {
	withWorldStopped(func() {
		countObjects(&m.MemStats)
		countMemory(&m.MemStats)
		allocated := countAllocated()
		allocated.list(m.allocs[:])
		sweeper.freed.list(m.frees[:])
		m.goroutinesCreated = goroutines.lastID.Load()
		for _, p := range everyProcessor() {
			m.goroutinesCreated -= -p.lastGoroutineID % goroutineIDBatch // reserved and not used
		}
	})
}

func (counts *objectCounts) list(into []uint64) {
	into[copy(into, counts.small[1:])] = counts.large
}

func readOtherMetrics(m *otherMetrics) {
	m.threads = uint64(countThreads())
	m.lockWait = uint64(timed.lockWait.Load())
	m.firstStack = uint64(slotClass.size() - stackReserve)

	// A collection ends beside the program, and counts the forced ones first.
	m.forcedCycles = uint64(atomic.Load(&records.forcedCollections))
	m.cycles = max(uint64(records.collections.Load()), m.forcedCycles)
	m.lastLimitedCycle = uint64(records.lastLimited)
	m.percent, m.memoryLimit = uint64(pacer.percent), uint64(pacer.memoryLimit)
	m.goal, m.live = heapGoal(), uint64(pacer.liveBytes)
	m.globalBytes, m.stackBytes = uint64(globals.bytes), uint64(records.stackBytes)

	lock(&attachments.lock)
	m.finalizers.queued, m.finalizers.executed = finalizers.counts()
	m.cleanups.queued, m.cleanups.executed = cleanups.counts()
	unlock(&attachments.lock)
}

func (q *callbackQueue) counts() (queued, executed uint64) {
	return q.added, q.added - uint64(q.unfinished.Load())
}

// readScannableHeap adds up the spans of objects with pointers, while they come and go.
func readScannableHeap(bytes *uint64) {
	for n := heap.firstPage; n < heap.usedPages; n++ {
		if page := n.page(); page.back == 0 && page.form > formPointerFree && occupiedPages.has(n) {
			*bytes += uint64(n.span().pages) * pageSize
		}
	}
}

func readGoroutineMetrics(m *goroutineMetrics) {
	for _, gp := range allGoroutines() {
		switch state := gp.state; {
		case gp.system:
		case state == stateRunning:
			m.running++
		case state == stateRunnable:
			m.runnable++
		case state == stateWaiting:
			m.waiting++
		case state == stateInSyscall:
			m.notInGo++
		}
	}
}
