//go:build !ugoc_minimal

package runtime

import (
	"internal/runtime/atomic"
	"unsafe"
)

// The collector is generational and concurrent, and objects never move. docs/collector.md has the design and its proof.
//
// An object is old once it has survived a collection. A young collection marks only the others, and a full one marks
// all. Both mark in rounds. A round begins with the world stopped, and takes over what the program has done since the
// last: the cards that it has written and the goroutines that have run. Marking is over when a round ends in the pause
// in which it began. Most young collections need just that one. Any other goes on beside the program.
//
// It rests on these:
//   - Each object that a goroutine will still touch has a pointer inside it in a register, a stack or a reachable
//     object. The compiler sees to that: docs/abi.md says how, and collect_stepping.go checks it.
//   - Each store of a pointer into the heap or a global is followed by a write barrier, unless its target is permanent.
//     collect_check.go checks that.
//   - Only a thread with a processor stores pointers to anything that is not permanent.
//   - A goroutine joins the round before it runs, and before another writes a pointer to its stack.
//   - While a goroutine does not run, its registers are on its stack or captured. One that is in a system call or in C
//     changes no frame above its captured stack pointer.
//   - Memory from persistentAlloc is not scanned, so it never has the only pointer to an object.
//
// Reachability is approximate, on the safe side. A young collection takes every old object to be alive, and any word of
// a stack for a pointer. An object that dies while marking goes on may stay until the next collection.

var collector collectorState

type collectorState struct {
	phase atomic.Uint32

	// These change only while the world is stopped.
	young  bool // the collection that is under way, or else the last one
	forced bool
	pauses int // that it has had

	// Each round should have much less work than the one before. One that has not is a stall.
	workBefore, roundWork uintptr
	stalls                int

	fullStarted  atomic.Uint32
	fullFinished atomic.Uint32

	stress    bool // GODEBUG=gcstress=1 or 2
	checking  bool // GODEBUG=gcstress=2: see collect_stepping.go
	verifying bool // GODEBUG=gccheckmark=1: see collect_check.go

	clearPools func()
}

const (
	phaseIdle = iota
	phaseMarking
	phaseSweeping
)

const (
	// shortPause is how long a pause tries to finish a collection before it leaves the rest to go on beside the program.
	shortPause = millisecond

	// longPause is as far as that grows with stalls.
	longPause = 4 * millisecond

	// After so many stalls it grows on, since a collection must end whatever the program does.
	lastResort = 32
)

type collectionKind uint8

const (
	youngCollection collectionKind = iota
	fullCollection
	forcedCollection // a full one that the program has asked for
)

func setUpCollector() {
	collector.checking = debugSetting("gcstress") == "2"
	collector.stress = debugSetting("gcstress") == "1" || collector.checking
	collector.verifying = isSettingOn("gccheckmark", false)
	setUpRecords()
	setUpPacer()
}

// GC runs a garbage collection, and returns when it is complete.
func GC() {
	// Only a collection that starts after this call will do, but several callers can share it.
	wanted := collector.fullStarted.Load() + 1
	for int32(collector.fullFinished.Load()-wanted) < 0 {
		awaitCollection(true)
	}
	finalizers.giveWay()
	cleanups.giveWay()
}

// startCollection does nothing if another goroutine has started one since the caller counted.
func startCollection(kind collectionKind, finished uint32) {
	acquireWorld()
	if collector.phase.Load() == phaseIdle && records.collections.Load() == finished {
		pause(kind)
	}
	releaseWorld()
}

// endRound is called once a round has no work left.
func endRound(round uint64) {
	acquireWorld()
	if collector.phase.Load() == phaseMarking && marking.round == round {
		pause(youngCollection)
	}
	releaseWorld()
}

// pause starts a collection of a kind, or goes on with the one that is marking. The caller has acquired the world.
// It keeps its own frame small, because the slots of a frame hold stale pointers until they are written.
//
//go:noinline
func pause(kind collectionKind) {
	prepareRoots()
	captureRegisters()
	runPause(kind)
}

//go:noinline
func runPause(kind collectionKind) {
	start := nanotime()
	stopTheWorld()
	noteWorld(worldCollects)
	stopped := nanotime()
	gp := getg()
	if collector.checking {
		gp.thread.stepper.pause()
	}
	// Stopping counts too. It takes long if a thread is in the kernel, waiting for a huge page to be cleared.
	length := pauseLength()
	collectWhileStopped(kind, max(start+length, stopped+min(length, shortPause)))
	gp.endCapture()
	recordPause(start, stopped)

	// What follows allocates. It must not start another collection, which would wait for this one for ever.
	acquirem()
	startTheWorld()
	if collector.phase.Load() == phaseSweeping {
		sweepUntil(nanotime() + sweepAfterPause) // which is all of it, after a young collection
	}
	if collector.phase.Load() != phaseIdle {
		callWorker(0)
	}
	resumeStepping()
	releasem(gp)
}

func pauseLength() int64 {
	if collector.phase.Load() == phaseIdle {
		collector.workBefore, collector.roundWork, collector.stalls = 0, noGoal, 0
		if collector.stress && records.collections.Load()%3 == 0 {
			return 0 // so that small heaps too are marked beside the program
		}
		return shortPause
	}
	work := marking.work.Load() - collector.workBefore
	if work > collector.roundWork/2 {
		collector.stalls++
	}
	collector.workBefore, collector.roundWork = collector.workBefore+work, work
	return min(int64(1+collector.stalls)*shortPause, longPause) + int64(max(collector.stalls-lastResort, 0))*shortPause
}

// collectWhileStopped marks until a deadline, and then sets the write barrier for what is left to do.
func collectWhileStopped(kind collectionKind, deadline int64) {
	gp := getg()
	m := gp.thread.ownMarker()
	if collector.phase.Load() == phaseIdle {
		beginCollection(kind)
	}
	collector.pauses++
	openPause(deadline)
	isOver := m.leadRound() // A round may have seemed over when it was not.
	if isOver {
		beginRound()
		isOver = m.leadRound()
	}
	if isOver {
		endMarking()
	} else {
		noteEveryStore()
		slowWritersAfter(collector.stalls)
	}
	gp.noteRunning(gp.processor)
}

func beginCollection(kind collectionKind) {
	// The first one arms the cards of the globals.
	collector.young = kind == youngCollection && collector.fullStarted.Load() > 0
	collector.forced = kind == forcedCollection
	collector.pauses = 0
	if !collector.young {
		collector.fullStarted.Add(1)
		if collector.clearPools != nil {
			collector.clearPools()
		}
	}
	beginRecord()
	beginPacing()
	collector.phase.Store(phaseMarking)
}

func endMarking() {
	for _, p := range everyProcessor() {
		p.cache.flush()
	}
	if collector.verifying {
		verifyMarks()
	}
	if hooks.marked != nil {
		hooks.marked()
	}
	noteArmedStoresOnly()
	endMarkingRecord()
	beginSweep()
	collector.phase.Store(phaseSweeping)
}

// endCollection is called by whoever has swept the last span, and who keeps the world from stopping meanwhile.
func endCollection() {
	planNextCollection()
	endRecord()
	if !collector.young {
		collector.fullFinished.Add(1)
	}
	endAwaiting()
	finalizers.callIfPending(runFinalizers)
	cleanups.callIfPending(runCleanups)
	scavenger.want()
	needMonitor()
	needUpkeep()
}

//go:linkname registerPoolCleanup sync.runtime_registerPoolCleanup
func registerPoolCleanup(clear func()) {
	collector.clearPools = clear
}
