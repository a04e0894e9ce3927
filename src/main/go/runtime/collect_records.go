//go:build !ugoc_minimal

package runtime

import "internal/runtime/atomic"

// What MemStats, the metrics and GODEBUG=gctrace=1 tell of past collections. Times are by nanotime.

var records collectorRecords

type collectorRecords struct {
	trace     bool
	startTime int64 // of the program

	collections       atomic.Uint32 // that have ended, young and full
	forcedCollections uint32
	lastLimited       uint32 // the latest that was put off to leave the program some time
	lastEnd           atomic.Int64
	lastFullEnd       atomic.Int64
	lastLength        atomic.Int64

	// Since the program started.
	totalPause     uint64
	pauseTime      int64 // for all processors together
	assistTime     atomic.Int64
	backgroundTime atomic.Int64

	pauses    [256]uint64 // all those of each of the latest collections, in a ring
	pauseEnds [256]uint64 // in nanoseconds since 1970

	stackBytes uintptr // that the last full collection found in use

	// Of the collection that is under way.
	start, markingEnd                           int64
	firstPause, laterPauses                     int64
	pauseBefore, assistBefore, backgroundBefore int64
	goal, markedAt                              uintptr
}

func setUpRecords() {
	records.trace = debugSetting("gctrace") == "1"
	records.startTime = nanotime()
}

func beginRecord() {
	r := &records
	r.firstPause, r.laterPauses = 0, 0
	r.pauseBefore, r.assistBefore, r.backgroundBefore = r.pauseTime, r.assistTime.Load(), r.backgroundTime.Load()
	r.goal = pacer.goal.Load()
}

// recordPause takes when the world was asked to stop, and when it had.
func recordPause(start, stopped int64) {
	r := &records
	length := nanotime() - start
	if collector.pauses == 1 {
		r.start, r.firstPause = start, length
	} else {
		r.laterPauses += length
	}
	r.pauseTime += length * int64(processors.inUse.Load())
}

func endMarkingRecord() {
	records.markingEnd, records.markedAt = nanotime(), heap.allocated.Load()
}

// timeOfThis is the processor time that the collection under way has taken.
func (r *collectorRecords) timeOfThis() int64 {
	return r.timeOfAll() - r.pauseBefore - r.assistBefore - r.backgroundBefore
}

func (r *collectorRecords) timeOfAll() int64 {
	return r.pauseTime + r.assistTime.Load() + r.backgroundTime.Load()
}

// share is the part of the processors' time that all collections have taken.
func (r *collectorRecords) share() float64 {
	return min(float64(r.timeOfAll())/float64((nanotime()-r.startTime+1)*int64(processors.inUse.Load())), 1)
}

func endRecord() {
	r := &records
	end := nanotime()
	seconds, nanoseconds := walltime()
	slot := r.collections.Load() % uint32(len(r.pauses))
	r.pauses[slot] = uint64(r.firstPause + r.laterPauses)
	r.pauseEnds[slot] = uint64(seconds*second + int64(nanoseconds))
	r.totalPause += r.pauses[slot]
	r.lastEnd.Store(end)
	r.lastLength.Store(end - r.start)
	if !collector.young {
		r.lastFullEnd.Store(end)
	}
	if collector.forced {
		r.forcedCollections++
	}
	r.collections.Add(1)
	if r.trace {
		r.printTrace()
	}
}

// printTrace writes gc's line, which tools parse. The pauses after the first stand where gc has its second.
func (r *collectorRecords) printTrace() {
	const megabyteShift = 20
	count := int64(processors.inUse.Load())
	printlock()
	print("gc ", r.collections.Load(), " @")
	printThousandths((r.start-r.startTime)/millisecond, "s ")
	print(int(100*r.share()), "%: ")
	printThousandths(r.firstPause/microsecond, "+")
	printThousandths(max(r.markingEnd-r.start-r.firstPause-r.laterPauses, 0)/microsecond, "+")
	printThousandths(r.laterPauses/microsecond, " ms clock, ")
	printThousandths(count*r.firstPause/microsecond, "+")
	printThousandths((r.assistTime.Load()-r.assistBefore)/microsecond, "/")
	printThousandths((r.backgroundTime.Load()-r.backgroundBefore)/microsecond, "/0+")
	printThousandths(count*r.laterPauses/microsecond, " ms cpu, ")
	print(pacer.startBytes>>megabyteShift, "->", r.markedAt>>megabyteShift, "->", pacer.oldBytes>>megabyteShift, " MB, ",
		r.goal>>megabyteShift, " MB goal, ", r.stackBytes>>megabyteShift, " MB stacks, ",
		globals.bytes>>megabyteShift, " MB globals, ", count, " P")
	if collector.forced {
		print(" (forced)")
	}
	print("\n")
	printunlock()
}

//go:noinline
func printThousandths(count int64, after string) {
	print(count/1000, ".", count/100%10, count/10%10, count%10, after)
}
