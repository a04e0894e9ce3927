//go:build !ugoc_minimal

package runtime

// Huge pages save page faults and misses in the TLB, but all of one becomes resident at the first touch. So they are
// asked for only where the program is known to touch most of the memory, and not where any has been given back.

const (
	hugePagePages = 2 << 20 / pageSize

	// smallHeapPages are left to the system's small pages, so that a small program stays small.
	smallHeapPages = 4 << 20 / pageSize
)

// askForHugePages is for those that start in a run. It needs the heap's lock.
func askForHugePages(run freeRun) {
	first := pageNumber(alignUp(uintptr(max(run.first, heap.firstPage+smallHeapPages)), hugePagePages))
	for first < run.end() && (hugePages.has(first) || first.page().memory != memoryClean) {
		first += hugePagePages
	}
	adviseOfHugePages(first, run.end(), true)
}

// refuseHugePages keeps the kernel from filling the gap that giving pages back is about to leave.
func refuseHugePages(first, end pageNumber) {
	if first &^= hugePagePages - 1; hugePages.find(first, end, true) < end {
		adviseOfHugePages(first, end, false)
	}
}

func adviseOfHugePages(first, end pageNumber, wanted bool) {
	if first >= end {
		return
	}
	end = pageNumber(alignUp(uintptr(end), hugePagePages))
	for n := first; n < end; n += hugePagePages {
		hugePages.put(n, wanted)
	}
	advice := uintptr(adviseNoHugePages)
	if wanted {
		advice = adviseHugePages
	}
	first = max(first, heap.firstPage)
	advise(first.address(), uintptr(end-first)*pageSize, advice)
}
