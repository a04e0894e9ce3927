//go:build !ugoc_minimal

package runtime

import (
	"internal/runtime/atomic"
	"internal/runtime/sys"
	"unsafe"
)

// Sweeping reads only the tables, never an object, and goes on beside the program. The marks become the record of
// survivors. Finding and clearing the free places between them is left to allocation, which is about to use them.
//
// It goes downwards, so the lists of spans with room come to start with the lowest.

// sweeper is guarded by the heap's lock.
var sweeper struct {
	above          pageNumber // all from here on has been swept
	survivingBytes uintptr
	promotedBytes  uintptr      // of those, in objects that were young
	freed          objectCounts // by all collections
}

// beginSweep needs the world stopped. Only a span that has been allocated from can have young objects.
func beginSweep() {
	lock(&heap.lock)
	swept := openedPages
	if !collector.young {
		swept = occupiedPages
		clear(heap.roomy[:])
		clear(heap.tight[:])
		records.stackBytes = marking.stackBytes.Load()
	}
	for n := heap.firstPage &^ 63; n < heap.usedPages; n += 64 {
		if bits := *swept.word(n); bits != 0 {
			*unsweptPages.word(n), *openedPages.word(n) = bits, 0
		}
	}
	sweeper.above = (heap.usedPages + 63) &^ 63
	sweeper.survivingBytes, sweeper.promotedBytes = heap.allocated.Load(), 0
	unlock(&heap.lock)
	pacer.trigger.Store(sweeper.survivingBytes + sweeper.survivingBytes/64)
}

// sweepUntil needs the world kept from stopping. It reports whether there was anything to do.
func sweepUntil(deadline int64) bool {
	for {
		lock(&heap.lock)
		if sweeper.above <= heap.firstPage {
			unlock(&heap.lock)
			return false
		}
		sweepSomePages()
		isLast := sweeper.above <= heap.firstPage
		unlock(&heap.lock)
		if isLast {
			endCollection()
		}
		if isLast || nanotime() >= deadline {
			return true
		}
	}
}

func sweepSomePages() {
	var bits uint64
	for bits == 0 && sweeper.above > heap.firstPage {
		sweeper.above -= 64
		bits = *unsweptPages.word(sweeper.above)
	}
	if bits == 0 {
		return
	}
	*unsweptPages.word(sweeper.above) = 0
	var freedBytes uintptr
	lowestFreed := heap.usedPages
	for ; bits != 0; bits &^= 1 << (sys.Len64(bits) - 1) {
		first := sweeper.above + pageNumber(sys.Len64(bits)-1)
		run := freeRun{first, 1} // a page that a processor has taken and not used
		if head := first.page(); head.back != 0 {
			continue
		} else if head.form != formFree {
			bytes, isEmpty := sweepSpan(first)
			if freedBytes += bytes; !isEmpty {
				continue
			}
			run.pages = first.span().pages
		}
		freePages(run)
		lowestFreed = first
	}
	noteFreePagesFrom(lowestFreed)
	sweeper.survivingBytes -= freedBytes
	heap.allocated.Add(-freedBytes)
}

func sweepSpan(first pageNumber) (freedBytes uintptr, isEmpty bool) {
	head, s := first.page(), first.span()
	if end := first + pageNumber(s.pages); attachedPages.find(first, end, true) < end {
		settleAttachments(first, end)
	}
	marks, survivors := first.bits(markTable), first.bits(survivorTable)
	fresh, dead, alive, promoted := uintptr(head.allocatedBelow), 0, 0, 0
	for base := uintptr(0); base < uintptr(s.objects); base += 64 {
		old, marked := *survivors.word(base), *marks.word(base)
		allocated := old | (1<<(fresh-min(fresh, base)) - 1)
		// A stale word in a stack may have marked a place that was ahead of a cursor.
		kept := marked & allocated
		if collector.young {
			kept |= old
		}
		// Reading alone does not make the system supply the memory.
		if kept != old {
			*survivors.word(base) = kept
			promoted += sys.OnesCount64(kept &^ old)
		}
		if marked != 0 {
			*marks.word(base) = 0
		}
		if kept != 0 {
			alive += sys.OnesCount64(kept)
		}
		dead += sys.OnesCount64(allocated &^ kept)
		if collector.stress {
			poison(first, base, allocated&^kept)
		}
	}

	if head.size == 0 {
		freedBytes = uintptr(dead) * uintptr(s.pages) * pageSize
		sweeper.freed.large += uint64(dead)
		sweeper.freed.largeBytes += uint64(freedBytes)
	} else {
		freedBytes = uintptr(dead) * uintptr(head.size)
		sweeper.freed.small[sizeClassOf(uintptr(head.size))] += uint64(dead)
	}
	sweeper.promotedBytes += uintptr(promoted) * object{first, 0}.size()
	head.allocatedBelow, head.isFull = 0, false
	switch objects := int(s.objects); {
	case alive == objects:
		head.allocatedBelow, head.isFull = s.objects, true
	case alive == 0:
		if !collector.young && head.form > formPointerFree {
			disarm(freeRun{first, s.pages})
		}
	case alive <= objects/32:
		listSpan(&heap.roomy[s.kind], first)
	case alive < objects-objects/16:
		// Finding the few free places of a fuller span would cost more than it saves.
		listSpan(&heap.tight[s.kind], first)
	}
	return freedBytes, alive == 0
}

func listSpan(list *atomic.Uint32, first pageNumber) {
	for {
		next := list.Load()
		first.span().next = pageNumber(next)
		if list.CompareAndSwap(next, uint32(first)) {
			return
		}
	}
}

// poison overwrites the objects that die now, so that a program that still uses one fails loudly.
func poison(first pageNumber, base uintptr, dying uint64) {
	const pattern = 0xdeadbeef_deadbeef
	for ; dying != 0; dying &= dying - 1 {
		o := object{first, base + uintptr(sys.TrailingZeros64(dying))}
		words := unsafe.Slice((*uintptr)(unsafe.Pointer(o.address())), o.size()/wordSize)
		for i := range words {
			words[i] = pattern
		}
	}
}
