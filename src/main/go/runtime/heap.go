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
// All of the allocator keeps these true:
//   - Any address below usedPages can be looked up, and the tables say whether an allocated object lies there.
//   - Every word that the collector would take for a pointer is zero when its object is handed out.
//   - A clean page is all zeros.
//   - Between collections, at most one processor allocates from a span, so it needs no lock.
//   - Nothing is allocated in a span that waits to be swept.
//
// heap.allocated is approximate: it counts a run of places when a processor takes it, and processors report in batches.
// The free places of a span that is nearly full stay unused until a later collection.

const (
	pageShift = 13
	pageSize  = 1 << pageShift

	maxHeapPages = 1 << 40 / pageSize
	growthPages  = 64 << 20 / pageSize

	maxObjectsPerSpan = pageSize / wordSize
)

// pageNumber counts pages from heapStart. The first few are never used, so 0 can mean none.
type pageNumber uint32

// page is what marking needs to know of a page. The fields back and memory are for every page, and the others only for
// the first of a span. For a free page, all but memory are zero.
type page struct {
	back       uint32 // how many pages earlier the span starts
	reciprocal uint32 // 2^32 / size, rounded up, to divide by multiplying; 0 for a large object
	size       uint16 // of each object
	// An object is allocated if its index is below allocatedBelow, or if it survived the last collection.
	allocatedBelow uint16
	form           objectForm
	mask           uint8 // for formShaped
	isFull         bool  // all its objects are old, which spares marking a look at the survivors
	memory         pageMemory
}

type pageMemory uint8

const (
	memoryClean    pageMemory = iota // all zeros, and not counted as resident
	memoryDirty                      // it may not be all zeros, and probably occupies memory
	memoryRetained                   // dirty, and the system would not take it back; freeing it again forgets that
)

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

var heap heapState

type heapState struct {
	firstPage pageNumber // the cards of those before it are the globals'
	usedPages pageNumber // no page from here on was ever in a span
	fillsGaps bool       // so many pages are in use that even tight spans are worth filling
	_         [64]byte

	allocated atomic.Uintptr // bytes of the objects that have not been freed

	residentPages atomic.Uintptr // those that are not clean
	residentLimit atomic.Uintptr // by the memory limit

	lock         mutex
	pagesInUse   uint32
	mappedPages  pageNumber
	coveredPages pageNumber // by the tables; a power of two
	releasable   pageNumber // no free page from here on is worth giving back

	// firstFit[n] is a page before which no run of n pages is free.
	firstFit [33]pageNumber

	// The spans of each kind that a collection has left nearly empty, and those that it has left with less room.
	roomy, tight [kindCount]atomic.Uint32
}

func (n pageNumber) address() uintptr {
	return heapStart + uintptr(n)<<pageShift
}

func (n pageNumber) page() *page {
	return (*page)(unsafe.Pointer(pageTable.address() + uintptr(n)*unsafe.Sizeof(page{})))
}

func (n pageNumber) span() *span {
	return (*span)(unsafe.Pointer(spanTable.address() + uintptr(n)*unsafe.Sizeof(span{})))
}

func (n pageNumber) bits(in table) *objectBits {
	return (*objectBits)(unsafe.Pointer(in.address() + uintptr(n)*unsafe.Sizeof(objectBits{})))
}

func (bits *objectBits) has(index uintptr) bool {
	return *bits.word(index)>>(index%64)&1 != 0
}

func (bits *objectBits) word(index uintptr) *uint64 {
	return &bits[index/64%uintptr(len(bits))]
}

func pageOf(address uintptr) pageNumber {
	return pageNumber((address - heapStart) >> pageShift)
}

// object names a place for an object in the heap.
type object struct {
	span  pageNumber
	index uintptr
}

// objectAt returns the place that contains an address in the used part of the heap. It may hold no object.
func objectAt(address uintptr) object {
	n := pageOf(address)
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
	return o.index < uintptr(o.span.page().allocatedBelow) || o.isOld()
}

func (o object) isOld() bool {
	return o.span.bits(survivorTable).has(o.index)
}

// isKept tells whether the collection that is under way has found the object, or takes it to be alive.
func (o object) isKept() bool {
	return collector.young && o.isOld() || o.span.bits(markTable).has(o.index)
}
