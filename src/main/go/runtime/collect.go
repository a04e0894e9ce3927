//go:build !ugoc_minimal

package runtime

import (
	"internal/runtime/atomic"
	"unsafe"
)

// The collector stops the world, marks what is reachable on as many threads as are useful, and sweeps the tables.
// Objects never move. In exchange for the pause, programs need no write barrier.
//
// It rests on these:
//   - Each object that a goroutine will still touch has a pointer inside it in a register, a stack or a reachable
//     object. The compiler sees to that: docs/abi.md says how, and collect_stepping.go checks it.
//   - While the world is stopped, the registers of each goroutine are on its stack or captured. One that is in a system
//     call or in C changes no frame above its captured stack pointer.
//   - Memory from persistentAlloc is not scanned, so it never has the only pointer to an object.
//
// Reachability is approximate, on the safe side. Globals and objects are scanned precisely, but any word of a stack or
// register counts as a pointer, so a dead object may stay and its finalizer be late. The goal is approximate too:
// runtime code that holds a lock allocates beyond it, and the memory limit sees only the heap, the roots and
// persistentAlloc.

var collector struct {
	goal atomic.Uintptr // collect when heap.allocated passes it

	// The rest changes only while the world is stopped.
	percent     int32 // GOGC; negative for off
	memoryLimit int64 // GOMEMLIMIT
	stress      bool  // GODEBUG=gcstress=1 or 2
	checking    bool  // GODEBUG=gcstress=2: see collect_stepping.go
	trace       bool  // GODEBUG=gctrace=1

	caller frameMap // of the goroutine that asked for this collection

	liveBytes uintptr // after the last collection
	rootBytes uintptr // of stacks and globals, at the last collection

	cycles       atomic.Uint32
	forcedCycles uint32
	lastEnd      atomic.Int64 // by nanotime
	lastPause    atomic.Int64
	startTime    int64
	totalPause   uint64
	pauses       [256]uint64 // the latest, in a ring
	pauseEnds    [256]uint64 // in nanoseconds since 1970

	clearPools func()
	upkeep     daemon
}

const (
	// minimumGoal is the size below which a heap is not worth collecting, at GOGC=100.
	minimumGoal = 4 << 20

	// A program that has collected before does so at least this often, so that finalizers run and memory goes back.
	idleCollectionInterval = 120 * second
	upkeepInterval         = 2 * second
)

type collectionCause uint8

const (
	causeAllocation collectionCause = iota
	causeRequest
	causeTime
)

func setUpCollector() {
	collector.percent, collector.memoryLimit = 100, never
	if setting := gogetenv("GOGC"); setting == "off" {
		collector.percent = -1
	} else if percent, ok := parseNumber(setting); ok {
		collector.percent = int32(max(min(percent, 1<<31-1), -1))
	}
	if setting := gogetenv("GOMEMLIMIT"); setting != "" && setting != "off" {
		collector.memoryLimit = parseMemoryLimit(setting)
	}
	collector.checking = debugSetting("gcstress") == "2"
	collector.stress = debugSetting("gcstress") == "1" || collector.checking
	collector.trace = debugSetting("gctrace") == "1"
	collector.startTime = nanotime()
	setGoal()
}

func parseMemoryLimit(setting string) int64 {
	amount, unit := parseDigits(setting)
	for power, name := range [...]string{"B", "KiB", "MiB", "GiB", "TiB"} {
		if (unit == name || unit == "") && unit != setting && amount <= never>>(10*power) {
			return amount << (10 * power)
		}
	}
	print("GOMEMLIMIT=", setting, "\n")
	fatal("malformed GOMEMLIMIT; see `go doc runtime/debug.SetMemoryLimit`")
	return 0
}

// setGoal decides at what size of the heap to collect next.
func setGoal() {
	live, work := collector.liveBytes, collector.liveBytes+collector.rootBytes
	goal := ^uintptr(0) / 2
	if percent := uintptr(collector.percent); collector.percent >= 0 {
		goal = max(live+work/100*percent, minimumGoal/100*percent)
	}
	// A tenth of the limit is left for tables and for gaps in spans. A program that
	// cannot keep to it gets a little room all the same, or it would do nothing but collect.
	limit := uintptr(collector.memoryLimit)
	available := limit - limit/10
	available -= min(available, collector.rootBytes+persistent.total)
	goal = min(goal, max(available, live+work/16+reportedBytes))
	if collector.stress && !collector.checking && collector.percent >= 0 {
		goal = live + work/128
	}
	collector.goal.Store(goal)
}

func isCollectionDue(extra uintptr) bool {
	return heap.allocated.Load()+extra > collector.goal.Load()
}

// collectIfDue is called before allocating extra bytes. Runtime code that holds a lock allocates beyond the goal.
func collectIfDue(extra uintptr) {
	if isCollectionDue(extra) && getg().locks == 0 {
		collect(causeAllocation, frameMap{})
	}
}

// GC runs a garbage collection, and returns when it is complete.
func GC() {
	collectKnowing(0, nil, 0)
}

// collectKnowing is what the compiler makes of a call of GC where it can say what is alive in the caller's frame.
//
//go:noinline
func collectKnowing(fp uintptr, parts *framePart, count int) {
	collect(causeRequest, frameMap{fp, unsafe.Slice(parts, count)})
}

// collect keeps its own frame small, because the slots of a frame hold stale pointers until they are written.
//
//go:noinline
func collect(cause collectionCause, caller frameMap) {
	cycles := collector.cycles.Load()
	acquireWorld()
	if cause == causeRequest || cycles == collector.cycles.Load() {
		collector.caller = caller
		captureRegisters()
		runCollection(cause)
	}
	releaseWorld()
}

//go:noinline
func runCollection(cause collectionCause) {
	start := nanotime()
	stopTheWorld()
	if collector.checking {
		getg().thread.stepper.pause()
	}
	before := heap.allocated.Load()
	markAndSweep()
	recordCollection(cause, start, before)

	getg().endCapture()

	// What follows allocates. It must not start another collection, which would wait for this one for ever.
	gp := acquirem()
	startTheWorld()
	finalizers.callIfPending()
	cleanups.callIfPending()
	scavenger.wanted.Store(true)
	needMonitor()
	if collector.cycles.Load() > 1 || collector.stress {
		needUpkeep()
	}
	resumeStepping()
	releasem(gp)
}

// markAndSweep needs the world stopped.
func markAndSweep() {
	if collector.clearPools != nil {
		collector.clearPools()
	}
	for _, p := range everyProcessor() {
		p.cache.flush()
	}
	m := getg().thread.ownMarker()
	m.markFromRoots()
	m.settleAttachments()
	sweep()
	setGoal()
}

func recordCollection(cause collectionCause, start int64, before uintptr) {
	end := nanotime()
	seconds, nanoseconds := walltime()
	slot := collector.cycles.Load() % uint32(len(collector.pauses))
	collector.pauses[slot] = uint64(end - start)
	collector.pauseEnds[slot] = uint64(seconds*second + int64(nanoseconds))
	collector.totalPause += uint64(end - start)
	collector.lastEnd.Store(end)
	collector.lastPause.Store(end - start)
	collector.cycles.Add(1)
	if cause == causeRequest {
		collector.forcedCycles++
	}
	if collector.trace {
		print("gc ", collector.cycles.Load(), " @", (start-collector.startTime)/millisecond, "ms: ",
			(end-start)/microsecond, " us pause, ", before>>10, "->", collector.liveBytes>>10, " KB, ",
			collector.goal.Load()>>10, " KB goal\n")
	}
}

// needUpkeep starts the goroutine that stops the world on behalf of the monitor, which cannot.
func needUpkeep() {
	collector.upkeep.startOnce(func() {
		for {
			collector.upkeep.awaitCall()
			if nanotime() >= nextTimedCollection() {
				collect(causeTime, frameMap{})
			}
		}
	})
}

// scheduleUpkeep is the monitor's. It returns when it should be called again.
func scheduleUpkeep(now int64) int64 {
	due := nextTimedCollection()
	if now < due {
		return due
	}
	collector.upkeep.call()
	return now + upkeepInterval
}

func nextTimedCollection() int64 {
	last := collector.lastEnd.Load()
	switch {
	case last == 0 || atomic.Loadint32(&collector.percent) < 0:
		return never
	case collector.stress && !collector.checking && scheduler.idleCount.Load() < processors.inUse.Load():
		return last + 4*collector.lastPause.Load() // also catch loops that do not allocate
	}
	return last + idleCollectionInterval
}

//go:linkname registerPoolCleanup sync.runtime_registerPoolCleanup
func registerPoolCleanup(clear func()) {
	collector.clearPools = clear
}

//go:linkname setGCPercent runtime/debug.setGCPercent
func setGCPercent(percent int32) (previous int32) {
	withWorldStopped(func() {
		previous, collector.percent = collector.percent, max(percent, -1)
		setGoal()
	})
	return previous
}

//go:linkname setMemoryLimit runtime/debug.setMemoryLimit
func setMemoryLimit(limit int64) (previous int64) {
	withWorldStopped(func() {
		previous = collector.memoryLimit
		if limit >= 0 {
			collector.memoryLimit = limit
			setGoal()
		}
	})
	return previous
}
