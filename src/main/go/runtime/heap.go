//go:build !ugoc_minimal

package runtime

import (
	"internal/runtime/atomic"
	"unsafe"
)

// The heap is one range of addresses that starts at heapStart and grows upwards. It is made of pages. A span is a
// run of pages that holds either one large object or many small ones of one kind. Everything else that is known
// about a page is in tables below the heap, indexed by page number, so looking an address up takes no search.
//
// Pages become free only during a collection, which therefore lists the free runs afresh.
//
// All of the allocator keeps these true:
//   - Any address below usedPages can be looked up, and the tables say whether an allocated object lies there.
//   - Every word that the collector would take for a pointer is zero when its object is handed out.
//   - A page that is not dirty is all zeros.
//   - Between collections, at most one processor allocates from a span, so it needs no lock.
//
// heap.allocated is approximate: it counts a run of places when a processor takes it, and processors report in batches.
// The free places of a span that is nearly full stay unused until a later collection.

const (
	pageShift = 13
	pageSize  = 1 << pageShift

	maxHeapPages = 1 << 40 / pageSize
	growthPages  = 64 << 20 / pageSize

	// smallHeapPages are left to the system's small pages, so that a small program stays small.
	smallHeapPages = 4 << 20 / pageSize

	maxObjectsPerSpan = pageSize / wordSize
)

// pageNumber counts pages from heapStart. Page 0 is never used, so 0 can mean none.
type pageNumber uint32

// page is what marking needs to know of a page. The last two fields and back are for every page, and the others only
// for the first of a span. For a free page, all but the last two are zero.
type page struct {
	back       uint32 // how many pages earlier the span starts
	reciprocal uint32 // 2^32 / size, rounded up, to divide by multiplying; 0 for a large object
	size       uint16 // of each object
	// An object is allocated if its index is below allocatedBelow, or if it survived the last collection.
	allocatedBelow uint16
	form           objectForm
	mask           uint8 // for formShaped
	dirty          bool  // it may not be all zeros, and probably occupies memory
	retained       bool  // the system would not take it back; sweeping forgets that when it frees the page again
}

// span is the rest of what is known of a span.
type span struct {
	pages       uint32
	next        pageNumber // in the list of spans of its kind that have room
	objects     uint16
	kind        objectKind
	bytes       uintptr // the exact size of a large object
	elementType uintptr // of a large object with pointers; 0 until it has been cleared
}

// objectBits has one bit for each object of a span.
type objectBits [maxObjectsPerSpan / 64]uint64

type freeRun struct {
	first pageNumber
	pages uint32
}

// Where the tables lie. Like the heap itself, they are mapped only as far as they are needed.
const (
	runTable  = heapStart - maxHeapPages*unsafe.Sizeof(freeRun{})
	pageTable = runTable - maxHeapPages*unsafe.Sizeof(page{})
	spanTable = pageTable - maxHeapPages*unsafe.Sizeof(span{})
	bitTableA = spanTable - maxHeapPages*unsafe.Sizeof(objectBits{})
	bitTableB = bitTableA - maxHeapPages*unsafe.Sizeof(objectBits{})

	tableBytesPerPage = (heapStart - bitTableB) / maxHeapPages
)

var heap struct {
	// The two tables of bits swap roles after each collection.
	markTable     uintptr // all zero between collections
	survivorTable uintptr
	usedPages     pageNumber // no page from here on was ever in a span
	_             [64]byte

	allocated atomic.Uintptr // bytes that survived the last collection or were handed out since

	lock        mutex
	mappedPages pageNumber
	runs        uint32 // in address order; the last, which may be empty, ends at mappedPages

	// firstFit[n] is the index of the first run that may have n pages.
	// Runs only shrink between collections, so no run is passed over twice.
	firstFit [33]uint32

	// partial lists the spans of each kind that the last collection left with room.
	partial [kindCount]atomic.Uint32
}

func (n pageNumber) address() uintptr {
	return heapStart + uintptr(n)<<pageShift
}

func (n pageNumber) page() *page {
	return (*page)(unsafe.Pointer(pageTable + uintptr(n)*unsafe.Sizeof(page{})))
}

func (n pageNumber) span() *span {
	return (*span)(unsafe.Pointer(spanTable + uintptr(n)*unsafe.Sizeof(span{})))
}

func (n pageNumber) bits(table uintptr) *objectBits {
	return (*objectBits)(unsafe.Pointer(table + uintptr(n)*unsafe.Sizeof(objectBits{})))
}

func (bits *objectBits) has(index uintptr) bool {
	return *bits.word(index)>>(index%64)&1 != 0
}

func (bits *objectBits) word(index uintptr) *uint64 {
	return &bits[index/64%uintptr(len(bits))]
}

func runAt(index uint32) *freeRun {
	return (*freeRun)(unsafe.Pointer(runTable + uintptr(index)*unsafe.Sizeof(freeRun{})))
}

// object names a place for an object in the heap.
type object struct {
	span  pageNumber
	index uintptr
}

// objectAt returns the place that contains an address in the used part of the heap. It may hold no object.
func objectAt(address uintptr) object {
	n := pageNumber((address - heapStart) >> pageShift)
	n -= pageNumber(n.page().back)
	return object{n, n.page().indexOf(address - n.address())}
}

func (head *page) indexOf(offset uintptr) uintptr {
	return offset * uintptr(head.reciprocal) >> 32
}

func isInHeap(address uintptr) bool {
	return address-heapStart < uintptr(atomic.Load((*uint32)(&heap.usedPages)))<<pageShift
}

func (o object) address() uintptr {
	return o.span.address() + o.index*uintptr(o.span.page().size)
}

func (o object) size() uintptr {
	if size := o.span.page().size; size != 0 {
		return uintptr(size)
	}
	return o.span.span().bytes
}

func (o object) isAllocated() bool {
	return o.index < uintptr(o.span.page().allocatedBelow) || o.span.bits(heap.survivorTable).has(o.index)
}

func (o object) isMarked() bool {
	return o.span.bits(heap.markTable).has(o.index)
}

func setUpHeap() {
	heap.markTable, heap.survivorTable = bitTableA, bitTableB
	heap.usedPages = 1
	heap.runs = 1
	growHeap(1)
	*runAt(0) = freeRun{1, growthPages - 1}
	collector.goal.Store(^uintptr(0))
}

// growHeap adds at least count pages to the last run.
func growHeap(count uintptr) {
	from, added := uintptr(heap.mappedPages), alignUp(count, growthPages)
	if from+added > maxHeapPages {
		outOfMemory(count * pageSize)
	}
	for _, table := range [...]struct{ start, entrySize uintptr }{
		{heapStart, pageSize},
		{runTable, unsafe.Sizeof(freeRun{})},
		{pageTable, unsafe.Sizeof(page{})},
		{spanTable, unsafe.Sizeof(span{})},
		{bitTableA, unsafe.Sizeof(objectBits{})},
		{bitTableB, unsafe.Sizeof(objectBits{})},
	} {
		address := table.start + from*table.entrySize
		if result := mapAnonymous(address, added*table.entrySize, mapFixedNoReplace); result != address {
			cannotMap(count*pageSize, result)
		}
	}
	firstHuge := max(from, smallHeapPages)
	advise(pageNumber(firstHuge).address(), (from+added-firstHuge)*pageSize, adviseHugePages)
	heap.mappedPages += pageNumber(added)
	runAt(heap.runs - 1).pages += uint32(added)
}

// takePages takes from least to most pages from the lowest run that has enough.
// Low addresses first keeps the heap dense, and leaves high pages untouched for long enough to be given back.
func takePages(least, most uint32) freeRun {
	lock(&heap.lock)
	class := min(least, uint32(len(heap.firstFit)-1))
	index, last := heap.firstFit[class], heap.runs-1
	for index < last && runAt(index).pages < class {
		index++
	}
	heap.firstFit[class] = index
	for index < last && runAt(index).pages < least {
		index++
	}
	run := runAt(index)
	if run.pages < least {
		growHeap(uintptr(least - run.pages))
	}
	taken := freeRun{run.first, min(run.pages, most)}
	run.first += pageNumber(taken.pages)
	run.pages -= taken.pages
	heap.usedPages = max(heap.usedPages, run.first)
	unlock(&heap.lock)
	return taken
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
	for i := range pageNumber(run.pages) {
		p := (run.first + i).page()
		dirty = dirty || p.dirty
		p.dirty = true
	}
	return dirty
}
