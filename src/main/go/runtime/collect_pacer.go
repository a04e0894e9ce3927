//go:build !ugoc_minimal

package runtime

import (
	"internal/runtime/atomic"
	_ "unsafe" // for go:linkname
)

// The pacer decides when to collect, and which objects. The goal is gc's: the size that the heap may reach before a full
// collection has ended. Young collections come in between, and put that off for as long as little survives.
//
// The goal is approximate. Runtime code that holds a lock allocates beyond it, and so may a collection that finds more
// alive than the last one did.

var pacer struct {
	// trigger is the value of heap.allocated from which an allocation has something to do for the collector.
	trigger atomic.Uintptr
	goal    atomic.Uintptr

	// The rest changes only at the ends of a collection, or while the world is stopped.
	percent     int32 // GOGC; negative for off
	memoryLimit int64 // GOMEMLIMIT
	nextKind    collectionKind
	isLimited   bool // the memory limit has set the goal

	liveBytes       uintptr // after the last full collection
	rootBytes       uintptr // of stacks and globals
	liveAttachments int
	oldBytes        uintptr // after the last collection

	lastTrigger uintptr // where a full collection must begin
	youngSize   uintptr // how much is allocated between young collections
	mostSurvive bool    // of the young objects, at the last collection
	sinceFull   uintptr // bytes allocated
	wasBeside   bool    // the last full collection needed more than one pause
	wasLate     bool    // and its workers would have done it alone, given a little more time

	// The collection that is under way may allocate its runway while it does the expected work.
	startBytes, expectedWork, runway uintptr

	// overdraft is by how long the collector has taken more than half of the processors' time.
	overdraft, restUntil int64
}

const (
	// minimumGoal is the size below which a heap is not worth collecting, at GOGC=100.
	minimumGoal = 4 << 20

	// youngSizeEach keeps what a processor allocates in its share of the caches.
	youngSizeEach = 2 << 20

	// cheapGaps is memory that is not worth the time to allocate among old objects.
	cheapGaps = 16 << 20

	// A full collection comes at the latest when the program has allocated so many times the goal. Otherwise a program
	// whose objects all die young would never see the finalizer of an old one.
	goalsBetweenFull = 32

	noGoal = ^uintptr(0) / 128
)

func setUpPacer() {
	pacer.percent, pacer.memoryLimit = 100, never
	if setting := gogetenv("GOGC"); setting == "off" {
		pacer.percent = -1
	} else if percent, ok := parseNumber(setting); ok {
		pacer.percent = int32(max(min(percent, 1<<31-1), -1))
	}
	if setting := gogetenv("GOMEMLIMIT"); setting != "" && setting != "off" {
		pacer.memoryLimit = parseMemoryLimit(setting)
	}
	setTrigger()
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

// collectIfDue is called before allocating extra bytes.
func collectIfDue(extra uintptr) {
	if isCollectorDue(extra) && getg().locks == 0 {
		attendToCollector(extra)
	}
}

func isCollectorDue(extra uintptr) bool {
	return heap.allocated.Load()+extra > pacer.trigger.Load()
}

// attendToCollector starts a collection, or helps the one that has fallen behind the program's allocations.
//
//go:noinline
func attendToCollector(extra uintptr) {
	if finished := records.collections.Load(); collector.phase.Load() == phaseIdle {
		if kind := pacer.nextKind; !isCollectorDue(extra) || pacer.isLimited && restsFromLimit(extra) {
			return
		} else if kind != youngCollection || !isYoungInVain(extra) {
			startCollection(kind, finished)
		} else if !askAgainLater(extra) {
			startCollection(fullCollection, finished)
		}
	}
	for attempt := 0; collector.phase.Load() != phaseIdle && isCollectorDue(extra); attempt++ {
		switch trigger := pacer.trigger.Load(); {
		case help():
			attempt = 0
		case heap.allocated.Load()+extra > pacer.startBytes+pacer.startBytes/8+pacer.runway:
			Gosched() // others have all the work that there is
			backOff(attempt)
		default:
			pacer.trigger.CompareAndSwap(trigger, heap.allocated.Load()+extra+2*reportedBytes)
		}
	}
}

// isYoungInVain tells whether a young collection would most likely be followed by a full one at once. A program that
// spends its time on other things than allocating can afford to find out, and is then spared a long marking.
func isYoungInVain(extra uintptr) bool {
	const nanosecondsPerByte, affordable = 2, 4
	allocated, goal := heap.allocated.Load(), pacer.goal.Load()
	if allocated+extra > goal+goal/2 {
		return true
	}
	cost := int64(allocated-min(allocated, pacer.oldBytes)) * nanosecondsPerByte
	return pacer.mostSurvive && !collector.stress && nanotime()-records.lastEnd.Load() < affordable*cost
}

// askAgainLater lets the heap grow towards its goal in steps. A program that has built its data and settles down
// then gets its young collections back at once, and never touches the rest of that memory.
func askAgainLater(extra uintptr) bool {
	allocated, trigger := heap.allocated.Load()+extra, pacer.trigger.Load()
	if allocated >= pacer.lastTrigger {
		return false
	}
	// If the trigger has changed, or a collection has begun, another thread has seen to it.
	gp := acquirem()
	if collector.phase.Load() == phaseIdle {
		pacer.trigger.CompareAndSwap(trigger, min(allocated+minimumGoal, pacer.lastTrigger))
	}
	releasem(gp)
	return true
}

// restsFromLimit lets the heap grow beyond the memory limit while keeping to it would take most of the program's time.
func restsFromLimit(extra uintptr) bool {
	allocated := heap.allocated.Load() + extra
	if nanotime() >= pacer.restUntil || allocated > goalByPercent() {
		return false
	}
	records.lastLimited = records.collections.Load() + 1
	pacer.trigger.Store(allocated + 8*reportedBytes)
	return true
}

func beginPacing() {
	start, goal := heap.allocated.Load(), pacer.goal.Load()
	young := start - min(start, pacer.oldBytes)
	pacer.sinceFull += young
	pacer.startBytes = start
	pacer.expectedWork = young/2 + 1
	if pacer.mostSurvive {
		pacer.expectedWork += young / 2
	}
	if !collector.young {
		pacer.expectedWork += pacer.oldBytes + pacer.rootBytes
	}
	pacer.runway = max(min(goal-min(goal, start), start+minimumGoal), start/16)
	marking.work.Store(0)
	creditMarking()
}

// creditMarking moves the trigger on by what the work done so far has earned. Marking starts with some credit, so that
// goroutines help only if the workers fall behind. Work beyond what was expected earns little, or it might never end.
func creditMarking() {
	work, expected := marking.work.Load(), pacer.expectedWork
	share := float64(min(work, expected)) / float64(expected)
	earned := uintptr(float64(pacer.runway) * (1 + 7*share) / 8)
	pacer.trigger.Store(pacer.startBytes + earned + (work-min(work, expected))/2)
}

// planNextCollection follows a sweep.
func planNextCollection() {
	young := records.markedAt - min(records.markedAt, pacer.oldBytes)
	pacer.oldBytes = sweeper.survivingBytes
	pacer.mostSurvive = sweeper.promotedBytes > max(young, minimumGoal/2)/2
	if collector.young {
		pacer.rootBytes = max(pacer.rootBytes, marking.stackBytes.Load()/uintptr(collector.pauses))
		resizeYoungSpace(marking.work.Load(), young)
	} else {
		pacer.liveBytes, pacer.sinceFull = pacer.oldBytes, 0
		pacer.rootBytes = records.stackBytes + globals.bytes
		pacer.liveAttachments = attachments.count
		pacer.wasBeside = collector.pauses > 1
		helpers, workers := records.assistTime.Load()-records.assistBefore, records.backgroundTime.Load()-records.backgroundBefore
		pacer.wasLate = pacer.wasBeside && helpers > workers/8 && helpers < workers
		resizeYoungSpace(sweeper.promotedBytes, young)
		limitProcessorTime()
	}
	setTrigger()
}

// resizeYoungSpace trades the cache for fewer survivors when there are many, and back. If an early collection has
// found few, the size that was planned no longer counts.
func resizeYoungSpace(work, allocated uintptr) {
	const allocatedForWork = 16
	least, most := min(allocated, pacer.youngSize)/4, 4*max(allocated, pacer.youngSize)
	pacer.youngSize = max(min(work*allocatedForWork, most), least)
}

// limitProcessorTime lets the collector take more than half of the time for a second, as gc does.
func limitProcessorTime() {
	now := nanotime()
	elapsed := now - max(records.lastFullEnd.Load(), records.startTime)
	pacer.overdraft = max(pacer.overdraft+2*records.timeOfThis()/int64(processors.inUse.Load())-elapsed, 0)
	pacer.restUntil = now + pacer.overdraft - second
}

func goalByPercent() uintptr {
	if pacer.percent < 0 {
		return noGoal
	}
	live, percent := pacer.liveBytes, uintptr(pacer.percent)
	return min(max(live+(live+pacer.rootBytes)/100*percent, minimumGoal/100*percent), noGoal)
}

// goalByLimit counts on none of the gaps in spans, since they may be of the wrong sizes. A program that cannot keep to
// the limit gets a little room all the same.
func goalByLimit() uintptr {
	limit := min(uintptr(pacer.memoryLimit), noGoal)
	limit -= min(limit, limit/32+residentStackBytes()+persistent.total)
	pages := limit / (pageSize + tableBytesPerPage)
	heap.residentLimit.Store(pages)
	room := (pages - min(pages, uintptr(heap.pagesInUse))) * pageSize
	return max(heap.allocated.Load()+room-room/16, pacer.liveBytes+pacer.liveBytes/16+8*reportedBytes)
}

// setTrigger decides at what size of the heap to collect next, and which objects.
func setTrigger() {
	live, old := pacer.liveBytes, pacer.oldBytes
	byPercent, byLimit := goalByPercent(), goalByLimit()
	goal := min(byPercent, byLimit)
	pacer.goal.Store(goal)
	pacer.isLimited = byLimit < byPercent
	gaps := (goal - live) / 2
	if !pacer.isLimited {
		gaps = max(gaps, min(goal-live, cheapGaps))
	}
	heap.fillsGaps = uintptr(heap.pagesInUse)*pageSize > live+gaps

	// A collection that marks beside the program must start early, to end at the goal.
	last := goal
	if pacer.wasLate && !pacer.isLimited {
		last -= (goal - live) * 2 / 5
	} else if pacer.wasBeside || pacer.isLimited {
		last -= (goal - live) / 4
	}
	headroom, room := last-live, last-min(last, old)
	smallest := max(uintptr(processors.inUse.Load())*youngSizeEach, minimumGoal) / 100 * uintptr(max(pacer.percent, 100))
	pacer.youngSize = max(min(pacer.youngSize, headroom), smallest)

	trigger, kind := old+min(pacer.youngSize, room), youngCollection
	if pacer.lastTrigger = last; pacer.mostSurvive {
		trigger = old + min(smallest, room)
	}
	// What a young collection marks becomes old, so all of them together cost no more than the headroom once.
	if pacer.percent < 0 || room < min(pacer.youngSize/2, headroom/4) {
		trigger, kind = last, fullCollection
	} else if pacer.sinceFull > goalsBetweenFull*goal || haveAttachmentsPiledUp(headroom) {
		if kind = fullCollection; pacer.mostSurvive {
			trigger = last
		}
	}
	if collector.stress && !collector.checking && pacer.percent >= 0 {
		trigger, kind = old+(old+pacer.rootBytes)/128, youngCollection
		if records.collections.Load()%4 == 0 {
			kind = fullCollection
		}
	}
	pacer.nextKind = kind
	pacer.trigger.Store(trigger)
}

// haveAttachmentsPiledUp tells whether many finalizers and the like may be waiting for old objects to die. They hold
// descriptors and C's memory, which the goal does not count. So those get full collections as often as under gc.
func haveAttachmentsPiledUp(headroom uintptr) bool {
	const few = 64
	return attachments.count > pacer.liveAttachments+pacer.liveAttachments/2+few && pacer.sinceFull+pacer.youngSize >= headroom
}

// changePacing makes a change to the settings count at once, or else from the end of the collection that is under way.
func changePacing(change func()) {
	withWorldStopped(func() {
		change()
		if collector.phase.Load() == phaseIdle {
			setTrigger()
		}
	})
}

//go:linkname setGCPercent runtime/debug.setGCPercent
func setGCPercent(percent int32) (previous int32) {
	changePacing(func() { previous, pacer.percent = pacer.percent, max(percent, -1) })
	awaitCollection(false)
	return previous
}

//go:linkname setMemoryLimit runtime/debug.setMemoryLimit
func setMemoryLimit(limit int64) (previous int64) {
	changePacing(func() {
		previous = pacer.memoryLimit
		if limit >= 0 {
			pacer.memoryLimit = limit
		}
	})
	return previous
}
