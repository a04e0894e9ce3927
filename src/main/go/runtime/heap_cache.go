//go:build !ugoc_minimal

package runtime

import (
	"internal/runtime/atomic"
	"internal/runtime/gc"
	"unsafe"
)

// allocationCache is the memory that one processor allocates from without locks.
type allocationCache struct {
	cursors [kindCount]cursor // newSmall knows that these come first in a processor
	spans   [kindCount]pageNumber
	pages   freeRun // for new spans of one page

	unreported uintptr // bytes taken but not yet added to heap.allocated

	taken objectCounts // since the program started, with what is still ahead of the cursors

	sampler heapSampler
}

// cursor is a run of free places in a span.
type cursor struct {
	next, limit uintptr
}

const (
	cachedPages   = 16
	reportedBytes = 32 << 10
)

// refillAndAllocate is the slow path of newSmall.
//
//go:noinline
func refillAndAllocate(kind objectKind, size uintptr) unsafe.Pointer {
	collectIfDue(0)
	gp := acquirem()
	cache := &gp.processor.cache
	c := &cache.cursors[kind]
	for c.next == c.limit && !cache.advance(kind, size) {
		cache.takeSpan(kind, size)
	}
	p := unsafe.Pointer(c.next)
	c.next += size
	releasem(gp)
	return p
}

// advance moves a cursor to the next run of places in its span that did not survive the last collection.
func (cache *allocationCache) advance(kind objectKind, size uintptr) bool {
	first := cache.spans[kind]
	if first == 0 {
		return false
	}
	head, objects := first.page(), uintptr(first.span().objects)
	survived := uintptr(unsafe.Pointer(first.bits(survivorTable)))
	start := findBit(survived, uintptr(head.allocatedBelow), objects, false)
	if start == objects {
		return false
	}
	end := findBit(survived, start, objects, true)
	if collector.stress {
		end = start + 1
	}
	if size <= maxPreclearedSize || head.form != formPointerFree {
		memclrNoHeapPointers(unsafe.Pointer(first.address()+start*size), (end-start)*size)
	}
	cache.startRun(kind, first, start, end)
	return true
}

// startRun takes places that are clear. A marker may come upon them as soon as they count as allocated.
func (cache *allocationCache) startRun(kind objectKind, first pageNumber, start, end uintptr) {
	head := first.page()
	size := uintptr(head.size)
	if sample := hooks.run; sample != nil {
		end = start + sample(cache, kind, first.address()+start*size, size, end-start)
	}
	if raceEnabled {
		raceForget(first.address()+start*size, (end-start)*size)
	}
	publicationBarrier()
	head.allocatedBelow = uint16(end)
	cache.cursors[kind] = cursor{first.address() + start*size, first.address() + end*size}
	cache.taken.small[sizeClassOf(size)] += uint64(end - start)
	cache.unreported += (end - start) * size
	if cache.unreported >= reportedBytes || collector.stress {
		heap.allocated.Add(cache.unreported)
		cache.unreported = 0
	}
}

// takeSpan replaces the processor's span of a kind by one with room.
//
// Young objects among old ones come in short runs and share their cards. So tight spans wait while memory allows.
func (cache *allocationCache) takeSpan(kind objectKind, size uintptr) {
	first := takeListedSpan(&heap.roomy[kind])
	if first == 0 && heap.fillsGaps {
		first = takeListedSpan(&heap.tight[kind])
	}
	if first != 0 {
		openedPages.addAtomically(freeRun{first, 1})
		cache.spans[kind] = first
		return
	}

	run := cache.takePages(uint32(gc.SizeClassToNPages[sizeClassOf(size)]))
	joinPages(run)
	describeSpan(run.first, kind, size)
	cache.spans[kind] = run.first
	if !claimDirty(run) && !collector.stress {
		cache.startRun(kind, run.first, 0, uintptr(run.first.span().objects)) // no need to clear it
	}
}

// takeListedSpan can trust that a span which is still first has the same successor: none is listed twice between pauses.
func takeListedSpan(list *atomic.Uint32) pageNumber {
	for {
		first := pageNumber(list.Load())
		if first == 0 || list.CompareAndSwap(uint32(first), uint32(first.span().next)) {
			return first
		}
	}
}

func (cache *allocationCache) takePages(count uint32) freeRun {
	if count > 1 {
		return takePages(count, count, true)
	}
	if cache.pages.pages == 0 {
		cache.pages = takePages(1, cachedPages, true)
	}
	cache.pages.first++
	cache.pages.pages--
	return freeRun{cache.pages.first - 1, 1}
}

// takeLargeSpan is not inlined so that its caller must hold on to the pointer,
// and cannot be compiled to work it out again from a page number, which would not keep the object alive.
//
//go:noinline
func (cache *allocationCache) takeLargeSpan(size uintptr, form objectForm, isDense bool) unsafe.Pointer {
	rounded := alignUp(size, pageSize)
	run := takePages(uint32(rounded/pageSize), uint32(rounded/pageSize), isDense)
	joinPages(run)
	head, s := run.first.page(), run.first.span()
	head.form, s.objects, s.bytes = form, 1, size
	if raceEnabled {
		raceForget(run.first.address(), rounded)
	}
	publicationBarrier()
	head.allocatedBelow = 1
	if sample := hooks.run; sample != nil {
		sample(cache, largeKind, run.first.address(), rounded, 1)
	}
	cache.taken.large++
	cache.taken.largeBytes += uint64(rounded)
	heap.allocated.Add(rounded)
	return unsafe.Pointer(run.first.address())
}

// flush gives up everything that the processor has taken but not used. The world must be stopped.
func (cache *allocationCache) flush() {
	for kind, first := range &cache.spans {
		if first == 0 {
			continue
		}
		head := first.page()
		unused := cache.unusedObjects(objectKind(kind))
		head.allocatedBelow -= uint16(unused)
		cache.taken.small[sizeClassOf(uintptr(head.size))] -= uint64(unused)
		cache.unreported -= unused * uintptr(head.size)
		cache.spans[kind], cache.cursors[kind] = 0, cursor{}
	}
	heap.allocated.Add(cache.unreported)
	cache.pages, cache.unreported = freeRun{}, 0
}

func (cache *allocationCache) unusedObjects(kind objectKind) uintptr {
	c := cache.cursors[kind]
	return cache.spans[kind].page().indexOf(c.limit - c.next)
}
