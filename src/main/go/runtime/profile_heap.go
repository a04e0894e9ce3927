//go:build !ugoc_minimal

package runtime

import (
	"internal/profilerecord"
	"internal/runtime/sys"
	"unsafe"
)

// The heap profile. Each allocated byte has the same small chance to be chosen, and an object is sampled if one of its
// bytes is. The allocator's fast path knows nothing of that: a run of free places is cut off before the next chosen
// byte, so the sampled object is the first of a new run.
//
// What the profile shows as in use is what the last full collection found alive. So a sample is counted when that has
// seen it, or else when it dies. Anything sooner would show garbage that no collection has looked at yet.

var heapProfile struct {
	table stackTable // whose entries count allocations and frees

	lock       mutex
	young, old *heapSample // by whether a collection has seen them
	spare      *heapSample
}

// A heapSample lies outside the heap, so it does not keep its object alive.
type heapSample struct {
	_         permanent
	next      *heapSample
	address   uintptr
	entry     *stackEntry
	isCounted bool
}

// heapSampler is the state of one processor.
type heapSampler struct {
	rate        int     // for which the distance was drawn
	untilChosen uintptr // bytes

	isCut [largeKind + 1]bool // the kind's run ends where a sampled object is to come
}

// largeKind stands for the objects that have spans of their own.
const largeKind = kindCount

//ugoc:section ugoc_heap_recorder
//go:noinline
//go:nosplit
func startHeapRecorder() {
	hooks.run, hooks.marked = sampleRun, settleHeapSamples
}

func sampleRun(cache *allocationCache, kind objectKind, address, size, count uintptr) (allowed uintptr) {
	s := &cache.sampler
	if s.rate != MemProfileRate {
		s.rate = MemProfileRate
		s.drawDistance()
	}
	if s.rate <= 0 {
		return count
	}
	// If a collection has ended the last run early, its chosen byte was never allocated.
	isSampled := s.isCut[kind] && cache.cursors[kind].limit != 0
	if !isSampled {
		isSampled = s.passOver(size)
	}
	if isSampled {
		addHeapSample(address, size)
	}
	allowed = min(1+s.untilChosen/size, count)
	if s.isCut[kind] = allowed < count; s.isCut[kind] {
		s.drawDistance()
	} else {
		s.untilChosen -= (count - 1) * size
	}
	return allowed
}

// passOver reports whether the next bytes have the chosen one among them.
func (s *heapSampler) passOver(bytes uintptr) bool {
	if s.untilChosen < bytes {
		s.drawDistance()
		return true
	}
	s.untilChosen -= bytes
	return false
}

// drawDistance draws from the exponential distribution. That has no memory, so it can be drawn anew at any time.
func (s *heapSampler) drawDistance() {
	if s.untilChosen = 0; s.rate <= 1 {
		return
	}
	// The logarithm of a uniform number below 1 is that of a power of two and of a factor from 1 to 2, which has a series.
	const ln2, bits = 0.6931471805599453, 52
	uniform := cheapRandom()>>(64-bits) | 1
	power := sys.Len64(uniform) - 1
	factor := float64(uniform) / float64(uint64(1)<<power)
	z := (factor - 1) / (factor + 1)
	logarithm := float64(power-bits)*ln2 + 2*z*(1+z*z*(1.0/3+z*z*(1.0/5+z*z/7)))
	s.untilChosen = uintptr(min(-logarithm*float64(s.rate), 1<<62))
}

func addHeapSample(address, size uintptr) {
	entry := heapProfile.table.entryOfCaller(size)
	lock(&heapProfile.lock)
	if heapProfile.spare == nil {
		batch := (*[64]heapSample)(allocateForTable(unsafe.Sizeof([64]heapSample{})))
		for i := range batch {
			batch[i].moveTo(&heapProfile.spare)
		}
	}
	sample := heapProfile.spare
	heapProfile.spare = sample.next
	sample.address, sample.entry, sample.isCounted = address, entry, false
	sample.moveTo(&heapProfile.young)
	unlock(&heapProfile.lock)
}

func (sample *heapSample) moveTo(list **heapSample) {
	sample.next, *list = *list, sample
}

func (sample *heapSample) count() {
	if !sample.isCounted {
		sample.isCounted = true
		sample.entry.counts[0].Add(1)
	}
}

// settleHeapSamples is called when marking has ended, with the world stopped.
func settleHeapSamples() {
	lists := [...]*heapSample{heapProfile.young, nil}
	if heapProfile.young = nil; !collector.young {
		lists[1], heapProfile.old = heapProfile.old, nil
	}
	for _, next := range lists {
		for next != nil {
			sample := next
			next = sample.next
			if objectAt(sample.address).isKept() || willBeFinalized(sample.address) {
				sample.moveTo(&heapProfile.old)
				if !collector.young {
					sample.count()
				}
			} else {
				sample.count()
				sample.entry.counts[1].Add(1)
				sample.moveTo(&heapProfile.spare)
			}
		}
	}
}

// willBeFinalized needs the world stopped. Sweeping keeps such an object although it is not marked.
func willBeFinalized(address uintptr) bool {
	_, found := findAttachment(address, attachedFinalizer, 0)
	return found
}

// applyMemProfileRate is what the compiler puts after an assignment to MemProfileRate. Without it, the runs that have
// begun would pass unsampled.
func applyMemProfileRate() {
	if hooks.run != nil {
		withWorldStopped(func() {
			for _, p := range everyProcessor() {
				p.cache.flush()
			}
		})
	}
}

func heapRecords(inUseZero bool) (records []profilerecord.MemProfileRecord) {
	startHeapRecorder()
	// A program that has never collected, and perhaps never will, has freed nothing.
	lock(&heapProfile.lock)
	for sample := heapProfile.young; sample != nil && collector.fullStarted.Load() == 0; sample = sample.next {
		sample.count()
	}
	unlock(&heapProfile.lock)

	countsOf := func(e *stackEntry) [2]int64 {
		gp := acquirem() // no collection may come between the two
		counts := [...]int64{e.counts[0].Load(), e.counts[1].Load()}
		releasem(gp)
		return counts
	}
	for _, sum := range heapProfile.table.sums(fromAllocation, countsOf) {
		if allocs, frees, size := sum.counts[0], sum.counts[1], int64(sum.size); inUseZero || allocs != frees {
			records = append(records, profilerecord.MemProfileRecord{
				AllocBytes: allocs * size, FreeBytes: frees * size, AllocObjects: allocs, FreeObjects: frees, Stack: sum.pcs,
			})
		}
	}
	return records
}

// fromAllocation keeps the two outermost frames of the allocator, as many as gc's records mostly have. They say what
// was allocated, and runtime/pprof hides them.
func fromAllocation(frames []sourceFrame) []sourceFrame {
	inRuntime := countLeading(frames, "runtime.")
	if inRuntime == len(frames) {
		return framesFrom(frames, countLeading(frames, "runtime.addHeapSample", "runtime.sampleRun"))
	}
	return frames[max(inRuntime-2, 0):min(inRuntime+profileDepth, len(frames))]
}
