//go:build !ugoc_minimal

package runtime

import (
	"internal/runtime/sys"
	"unsafe"
)

// Sweeping reads only the tables, never an object, so it is done at once, in the pause. The marks become the record
// of survivors. Finding and clearing the free places between them is left to allocation, which is about to use them.

func sweep() {
	lock(&heap.lock)
	clear(heap.firstFit[:])
	clear(heap.partial[:])
	survivors = objectCounts{}
	heap.runs = 0

	var lastPartial [kindCount]pageNumber
	var live uintptr
	runStart := pageNumber(1)
	for first := runStart; first < heap.usedPages; {
		if first.page().form == formFree {
			first++
			continue
		}
		s := first.span()
		next := first + pageNumber(s.pages)
		if bytes := sweepSpan(first); bytes != 0 {
			if runStart < first {
				appendRun(runStart, first)
			}
			runStart = next
			live += bytes
			if hasUsefulRoom(first, bytes) {
				if last := lastPartial[s.kind]; last == 0 {
					heap.partial[s.kind].Store(uint32(first))
				} else {
					last.span().next = first
				}
				lastPartial[s.kind], s.next = first, 0
			}
		}
		first = next
	}
	appendRun(runStart, heap.mappedPages)

	heap.markTable, heap.survivorTable = heap.survivorTable, heap.markTable
	heap.allocated.Store(live)
	collector.liveBytes = live
	unlock(&heap.lock)
	countFreed()
}

func appendRun(first, end pageNumber) {
	*runAt(heap.runs) = freeRun{first, uint32(end - first)}
	heap.runs++
}

// hasUsefulRoom leaves out spans that are so full that finding their few free places would cost more than it saves.
func hasUsefulRoom(first pageNumber, liveBytes uintptr) bool {
	capacity := uintptr(first.span().objects) * uintptr(first.page().size)
	return liveBytes < capacity-capacity/16
}

// sweepSpan returns how many bytes of a span are alive, and frees its pages if none are.
func sweepSpan(first pageNumber) (liveBytes uintptr) {
	head, s := first.page(), first.span()
	if collector.stress {
		poisonUnmarked(first)
	}
	marks, previous := first.bits(heap.markTable), first.bits(heap.survivorTable)
	count := 0
	for i := range (int(s.objects) + 63) / 64 {
		if marks[i] != 0 {
			count += sys.OnesCount64(marks[i])
		}
		if previous[i] != 0 { // reading alone does not make the system supply the memory
			previous[i] = 0
		}
	}
	if count == 0 {
		for i := range pageNumber(s.pages) {
			p := (first + i).page()
			*p = page{dirty: p.dirty}
		}
		return 0
	}

	head.allocatedBelow = 0
	if count == int(s.objects) {
		head.allocatedBelow = s.objects // spares the next marking a look at the survivors
	}
	if head.form == formLarge {
		survivors.large++
		survivors.largeBytes += uint64(s.pages) * pageSize
		return uintptr(s.pages) * pageSize
	}
	survivors.small[sizeClassOf(uintptr(head.size))] += uint64(count)
	return uintptr(count) * uintptr(head.size)
}

// poisonUnmarked overwrites the objects that die now, so that a program that still uses one fails loudly.
func poisonUnmarked(first pageNumber) {
	const poison = 0xdeadbeef_deadbeef
	objects, fresh := uintptr(first.span().objects), uintptr(first.page().allocatedBelow)
	for base := uintptr(0); base < objects; base += 64 {
		allocated := *first.bits(heap.survivorTable).word(base) | (1<<(fresh-min(fresh, base)) - 1)
		for dying := allocated &^ *first.bits(heap.markTable).word(base); dying != 0; dying &= dying - 1 {
			o := object{first, base + uintptr(sys.TrailingZeros64(dying))}
			words := unsafe.Slice((*uintptr)(unsafe.Pointer(o.address())), o.size()/wordSize)
			for i := range words {
				words[i] = poison
			}
		}
	}
}
