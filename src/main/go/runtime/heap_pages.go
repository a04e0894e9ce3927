//go:build !ugoc_minimal

package runtime

// Taking and freeing pages. Low addresses come first. That keeps the heap dense, gives young objects the pages that the
// last ones have left in the cache, and leaves high pages untouched for long enough to be given back.

func (run freeRun) end() pageNumber {
	return run.first + pageNumber(run.pages)
}

func setUpHeap() {
	setUpKinds()
	measureGlobals()
	placeHeap()
	first := pageNumber(max(globals.end-cardOrigin(), largestSystemPage) / pageSize)
	heap.firstPage, heap.usedPages, heap.mappedPages = first, first, first
	for class := range heap.firstFit {
		heap.firstFit[class] = first
	}
	growHeap(uintptr(first) + 1)
	setUpCards()
	marking.round = 1
	pacer.trigger.Store(noGoal)
	heap.residentLimit.Store(noGoal)
}

// growHeap maps the heap at least up to a page.
func growHeap(needed uintptr) {
	from, end := heap.mappedPages, alignUp(needed, growthPages)
	if end > maxHeapPages {
		outOfMemory((needed - uintptr(heap.usedPages)) * pageSize)
	}
	mapForHeap(from.address(), (end-uintptr(from))*pageSize)
	covered := max(uintptr(heap.coveredPages), growthPages)
	for covered < end {
		covered *= 2
	}
	coverWithTables(covered)
	if raceEnabled {
		raceCoverHeap(end * pageSize)
	}
	heap.mappedPages = pageNumber(end)
}

// findFreeRun returns the first page from one on that starts so many free ones.
func findFreeRun(from pageNumber, count uint32) pageNumber {
	for {
		start := occupiedPages.find(from, heap.usedPages, false)
		limit := pageNumber(min(uintptr(start)+uintptr(count), uintptr(heap.usedPages)))
		if from = occupiedPages.find(start, limit, true); from == limit {
			return start
		}
	}
}

// takePages takes from least to most pages.
//
// isDense tells whether the program is sure to touch most of them.
func takePages(least, most uint32, isDense bool) freeRun {
	lock(&heap.lock)
	class := min(least, uint32(len(heap.firstFit)-1))
	first := findFreeRun(heap.firstFit[class], class)
	heap.firstFit[class] = first
	if least > class {
		first = findFreeRun(first, least)
	}
	if needed := uintptr(first) + uintptr(least); needed > uintptr(heap.mappedPages) {
		growHeap(needed)
	}
	end := occupiedPages.find(first+pageNumber(least), min(first+pageNumber(most), heap.mappedPages), true)
	run := freeRun{first, uint32(end - first)}
	occupiedPages.putAll(run, true)
	openedPages.addAtomically(freeRun{first, run.pages - least + 1})
	heap.pagesInUse += run.pages
	heap.usedPages = max(heap.usedPages, end)
	if isDense {
		askForHugePages(run)
	}
	unlock(&heap.lock)
	return run
}

// freePages needs the lock, and noteFreePagesFrom must follow.
func freePages(run freeRun) {
	for n := run.first; n < run.end(); n++ {
		*n.page() = page{memory: min(n.page().memory, memoryDirty)}
	}
	occupiedPages.putAll(run, false)
	heap.pagesInUse -= run.pages
	heap.releasable = max(heap.releasable, run.end())
}

// noteFreePagesFrom allows for free pages just before the lowest that has been freed.
func noteFreePagesFrom(lowest pageNumber) {
	for class := range heap.firstFit {
		earliest := max(lowest, heap.firstPage+pageNumber(class)) - pageNumber(class)
		heap.firstFit[class] = min(heap.firstFit[class], earliest)
	}
}

// joinPages makes a run of free pages one span, without objects yet.
func joinPages(run freeRun) {
	for back := range run.pages {
		(run.first + pageNumber(back)).page().back = back
	}
	*run.first.span() = span{pages: run.pages}
}

// claimDirty notes that a run's pages are about to be written, and reports whether any was before.
func claimDirty(run freeRun) (dirty bool) {
	var clean uintptr
	for n := run.first; n < run.end(); n++ {
		if p := n.page(); p.memory == memoryClean {
			p.memory = memoryDirty
			clean++
		}
	}
	if clean > 0 {
		if resident, limit := heap.residentPages.Add(clean), heap.residentLimit.Load(); resident > limit {
			releaseFreePages(limit - min(limit, pagesPerStep))
		}
	}
	return clean < uintptr(run.pages)
}
