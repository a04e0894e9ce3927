//go:build !ugoc_minimal

package runtime

import "internal/runtime/atomic"

// Huge pages save page faults and misses in the TLB, but all of one becomes resident at the first touch. So they are
// asked for only where the program is known to touch most of the memory, and not where any has been given back.
//
// Of a very large array that is not known beforehand. So the monitor watches it for a while, and asks for huge pages
// once the program has filled a part of it.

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

// watchedArrays is guarded by the heap's lock.
var watchedArrays struct {
	slots   [8]watchedArray
	count   uint
	hasSome atomic.Bool
}

type watchedArray struct {
	run             freeRun // without pages if the slot is free
	since, nextLook int64
}

const (
	leastWatchedSize = 8 << 20
	longestWatch     = 10 * second
)

// watchArray takes an object without pointers. Markers read the others, which the kernel would report as filling them.
func watchArray(first pageNumber) {
	now := nanotime()
	lock(&heap.lock)
	w := &watchedArrays
	w.slots[w.count%uint(len(w.slots))] = watchedArray{freeRun{first, first.span().pages}, now, now}
	w.count++
	w.hasSome.Store(true)
	unlock(&heap.lock)
	needMonitor()
}

// lookAtArrays is the monitor's. It returns when it should be called again.
func lookAtArrays(now int64) (next int64) {
	if next = never; !watchedArrays.hasSome.Load() {
		return next
	}
	lock(&heap.lock)
	for i := range watchedArrays.slots {
		if array := &watchedArrays.slots[i]; array.run.pages != 0 {
			if now >= array.nextLook && !array.look(now) {
				array.run.pages = 0
			} else {
				next = min(next, array.nextLook)
			}
		}
	}
	watchedArrays.hasSome.Store(next != never)
	unlock(&heap.lock)
	return next
}

// look reports whether to go on watching.
func (array *watchedArray) look(now int64) bool {
	const samples = 4
	run := array.run
	if run.first.page().form == formFree || run.first.span().pages != run.pages || now-array.since > longestWatch {
		return false
	}
	first, end := pageNumber(alignUp(uintptr(run.first), hugePagePages)), run.end()&^(hugePagePages-1)
	for sample := range pageNumber(samples) {
		if isMostlyResident(first + (end-first)/samples*sample&^(hugePagePages-1)) {
			adviseOfHugePages(first, end, true)
			return false
		}
	}
	array.nextLook = now + (now-array.since)/4
	return true
}

func isMostlyResident(hugePage pageNumber) bool {
	const smallestSystemPage = 4 << 10
	var flags [hugePagePages * pageSize / smallestSystemPage]byte
	osFindResident(hugePage.address(), hugePagePages*pageSize, unescaped(&flags[0]))
	var resident uintptr
	for _, flag := range &flags {
		resident += uintptr(flag&1) * physPageSize
	}
	return resident >= hugePagePages*pageSize/4*3
}
