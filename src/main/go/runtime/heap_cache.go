//go:build !ugoc_minimal

package runtime

import (
	"internal/runtime/gc"
	"internal/runtime/sys"
	"unsafe"
)

// allocationCache is the memory that one processor allocates from without locks.
type allocationCache struct {
	cursors [kindCount]cursor // newSmall knows that these come first in a processor
	spans   [kindCount]pageNumber
	pages   freeRun // for new spans of one page

	unreported uintptr // bytes taken but not yet added to heap.allocated

	taken objectCounts // since the program started, with what is still ahead of the cursors
}

// cursor is a run of free places in a span.
type cursor struct {
	next, limit uintptr
}

const (
	cachedPages   = 8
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
	publicationBarrier()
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
	survived := first.bits(heap.survivorTable)
	start := survived.find(uintptr(head.allocatedBelow), objects, false)
	if start == objects {
		return false
	}
	end := survived.find(start, objects, true)
	if collector.stress {
		end = start + 1
	}
	cache.startRun(kind, first, start, end)
	if size <= maxPreclearedSize || head.form != formPointerFree {
		memclrNoHeapPointers(unsafe.Pointer(cache.cursors[kind].next), (end-start)*size)
	}
	return true
}

// find returns the first index from start on whose bit has a value, or limit.
func (bits *objectBits) find(start, limit uintptr, value bool) uintptr {
	for ; start < limit; start = start&^63 + 64 {
		word := *bits.word(start)
		if !value {
			word = ^word
		}
		if word >>= start % 64; word != 0 {
			return min(start+uintptr(sys.TrailingZeros64(word)), limit)
		}
	}
	return limit
}

func (cache *allocationCache) startRun(kind objectKind, first pageNumber, start, end uintptr) {
	head := first.page()
	size := uintptr(head.size)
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
func (cache *allocationCache) takeSpan(kind objectKind, size uintptr) {
	// Between collections, spans only leave this list, so a span that is still first has the same successor.
	for partial := &heap.partial[kind]; ; {
		first := pageNumber(partial.Load())
		if first == 0 {
			break
		}
		if partial.CompareAndSwap(uint32(first), uint32(first.span().next)) {
			cache.spans[kind] = first
			return
		}
	}

	run := cache.takePages(uint32(gc.SizeClassToNPages[sizeClassOf(size)]))
	joinPages(run)
	describeSpan(run.first, kind, size)
	cache.spans[kind] = run.first
	if !claimDirty(run) && !collector.stress {
		cache.startRun(kind, run.first, 0, uintptr(run.first.span().objects)) // no need to clear it
	}
}

func (cache *allocationCache) takePages(count uint32) freeRun {
	if count > 1 {
		return takePages(count, count)
	}
	if cache.pages.pages == 0 {
		cache.pages = takePages(1, cachedPages)
	}
	cache.pages.first++
	cache.pages.pages--
	return freeRun{cache.pages.first - 1, 1}
}

// takeLargeSpan is not inlined so that its caller must hold on to the pointer,
// and cannot be compiled to work it out again from a page number, which would not keep the object alive.
//
//go:noinline
func (cache *allocationCache) takeLargeSpan(size uintptr) unsafe.Pointer {
	rounded := alignUp(size, pageSize)
	run := takePages(uint32(rounded/pageSize), uint32(rounded/pageSize))
	joinPages(run)
	head, s := run.first.page(), run.first.span()
	head.form, head.allocatedBelow = formLarge, 1
	s.objects, s.bytes = 1, size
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
		cache.spans[kind], cache.cursors[kind] = 0, cursor{}
	}
	cache.pages, cache.unreported = freeRun{}, 0
}

func (cache *allocationCache) unusedObjects(kind objectKind) uintptr {
	c := cache.cursors[kind]
	return cache.spans[kind].page().indexOf(c.limit - c.next)
}
