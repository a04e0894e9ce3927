//go:build !ugoc_minimal

package runtime

import _ "unsafe" // for go:linkname

// The scavenger gives memory that the program has stopped needing back to the system: free pages beyond what the
// heap will use before its next collection. It runs on the monitor's thread.
type scavengerState struct {
	roundTimer // wanted when memory is freed

	releasingHeap bool
}

var scavenger scavengerState

const (
	scavengeInterval = second

	// The monitor has other duties, so one step is limited.
	pagesPerStep = 2 << 20 / pageSize
)

// step does a little work, and returns when it should be called again.
func (s *scavengerState) step(now int64) (next int64) {
	if !s.releasingHeap {
		next, s.releasingHeap = s.poll(now, scavengeInterval)
		return next
	}
	for step := 0; step < 8 && s.releasingHeap; step++ {
		s.releasingHeap = releaseFreePages(pagesToKeep())
	}
	return now
}

// pagesToKeep is how many pages the heap will need up to its goal, with a margin for gaps.
func pagesToKeep() uintptr {
	goal := pacer.goal.Load()
	return min((goal+goal/4)/pageSize, heap.residentLimit.Load())
}

// releaseFreePages gives back some of the highest free pages if more than keep are resident.
// It reports whether there may be more to do.
func releaseFreePages(keep uintptr) (more bool) {
	unit := pageNumber(max(physPageSize/pageSize, 1))
	lock(&heap.lock)
	end := heap.releasable &^ (unit - 1)
	if more = end > heap.firstPage && heap.residentPages.Load() > keep; more {
		// Looking at pages takes time too, and allocations are waiting for the lock.
		lowest := end - min(end-heap.firstPage, 16*pagesPerStep)
		for end > lowest && !areWorthReleasing(end-unit, unit) {
			end -= unit
		}
		first := end
		for first > lowest && end-first < pagesPerStep && areWorthReleasing(first-unit, unit) {
			first -= unit
		}
		if heap.releasable = first; first < end {
			refuseHugePages(first, end)
			releasePages(first, end, unit)
		}
	}
	unlock(&heap.lock)
	return more
}

func areWorthReleasing(first, count pageNumber) (worth bool) {
	for n := first; n < first+count; n++ {
		if occupiedPages.has(n) {
			return false
		}
		worth = worth || n.page().memory == memoryDirty
	}
	return worth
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
		if p := n.page(); p.memory != memoryClean && released {
			p.memory = memoryClean
			heap.residentPages.Add(^uintptr(0))
		} else if p.memory != memoryClean {
			p.memory = memoryRetained
		}
	}
}

//go:linkname freeOSMemory runtime/debug.freeOSMemory
func freeOSMemory() {
	GC()
	for releaseFreePages(0) {
	}
	releaseStackMemory()
}
