//go:build !ugoc_minimal

package runtime

import (
	"internal/runtime/atomic"
	_ "unsafe" // for go:linkname
)

// The scavenger gives memory that the program has stopped needing back to the system: free pages beyond what the
// heap will use before its next collection. It runs on the monitor's thread.
type scavengerState struct {
	wanted atomic.Bool // memory has been freed since the last round began

	nextRound     int64
	releasingHeap bool
}

var scavenger scavengerState

const (
	scavengeInterval = second

	// The monitor has other duties, so one step is limited.
	pagesPerStep = 16 << 20 / pageSize
)

// step does a little work, and returns when it should be called again.
func (s *scavengerState) step(now int64) int64 {
	switch {
	case s.releasingHeap:
		s.releasingHeap = releaseFreePages(pagesToKeep(), pagesPerStep)
	case !s.wanted.Load():
		s.nextRound = 0
		return never
	case s.nextRound == 0:
		s.nextRound = now + scavengeInterval
		return s.nextRound
	case now < s.nextRound:
		return s.nextRound
	default:
		s.beginRound()
	}
	return now
}

func (s *scavengerState) beginRound() {
	s.nextRound = 0
	s.releasingHeap = true
	s.wanted.Store(false)
}

// pagesToKeep is how many free pages the heap will need up to its next collection, with a margin for gaps.
func pagesToKeep() uintptr {
	goal := collector.goal.Load()
	return (goal + goal/4 - min(goal, heap.allocated.Load())) / pageSize
}

// releaseFreePages gives back up to limit free pages, but not the lowest keep. It reports whether there may be more.
func releaseFreePages(keep, limit uintptr) (more bool) {
	unit := pageNumber(max(physPageSize/pageSize, 1))
	lock(&heap.lock)
	for index := uint32(0); index < heap.runs && limit > 0; index++ {
		run := runAt(index)
		kept := min(keep, uintptr(run.pages))
		keep -= kept
		first := (run.first + pageNumber(kept) + unit - 1) &^ (unit - 1)
		end := min(run.first+pageNumber(run.pages), heap.usedPages) &^ (unit - 1)
		for first < end && limit > 0 {
			next := first
			for ; next < end && limit > 0 && areWorthReleasing(next, unit); next += unit {
				limit -= min(limit, uintptr(unit))
			}
			if first < next {
				releasePages(first, next, unit)
			}
			first = next + unit
		}
	}
	unlock(&heap.lock)
	return limit == 0
}

func areWorthReleasing(first, count pageNumber) bool {
	for i := range count {
		if p := (first + i).page(); p.dirty && !p.retained {
			return true
		}
	}
	return false
}

// releasePages notes pages as clean only if the system has taken them. One locked page makes it refuse a whole
// range, so the halves of such a range are offered again.
func releasePages(first, end, unit pageNumber) {
	const leastToSplit = 256 << 10 / pageSize
	released := releaseToZeros(first.address(), end.address())
	if half := (end - first) / 2 &^ (unit - 1); !released && half > 0 && end-first >= leastToSplit {
		releasePages(first, first+half, unit)
		releasePages(first+half, end, unit)
		return
	}
	for n := first; n < end; n++ {
		n.page().dirty, n.page().retained = !released, !released
	}
}

//go:linkname freeOSMemory runtime/debug.freeOSMemory
func freeOSMemory() {
	GC()
	for releaseFreePages(0, pagesPerStep) {
	}
	releaseStackMemory()
}
