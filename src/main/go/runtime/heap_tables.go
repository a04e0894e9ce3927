//go:build !ugoc_minimal

package runtime

import (
	"internal/runtime/atomic"
	"internal/runtime/sys"
	"unsafe"
)

// A table is known by the address that it has below a heap at fixedHeapStart.
type table uintptr

func (t table) address() uintptr {
	return heapStart - (fixedHeapStart - uintptr(t))
}

// Like the heap itself, the tables are mapped only as far as they are needed.
const (
	pageTable       = fixedHeapStart - maxHeapPages*table(unsafe.Sizeof(page{}))
	spanTable       = pageTable - maxHeapPages*table(unsafe.Sizeof(span{}))
	attachmentTable = spanTable - maxHeapPages*table(wordSize)
	markTable       = attachmentTable - maxHeapPages*table(unsafe.Sizeof(objectBits{})) // all zero between collections
	survivorTable   = markTable - maxHeapPages*table(unsafe.Sizeof(objectBits{}))
	armedTable      = survivorTable - maxHeapPages*pageSize/cardSize
	dirtyTableA     = armedTable - maxHeapPages*pageSize/cardSize/8
	dirtyTableB     = dirtyTableA - maxHeapPages*pageSize/cardSize/8
	summaryTableA   = dirtyTableB - maxHeapPages*pageSize/cardGroupSize
	summaryTableB   = summaryTableA - maxHeapPages*pageSize/cardGroupSize

	occupiedPages = pageSet(summaryTableB) - maxHeapPages/8 // in a span, or taken by a processor
	openedPages   = occupiedPages - maxHeapPages/8          // taken or allocated from since marking last ended
	unsweptPages  = openedPages - maxHeapPages/8
	attachedPages = unsweptPages - maxHeapPages/8  // with attachments
	changedPages  = attachedPages - maxHeapPages/8 // whose attachments have changed since a marker saw them
	hugePages     = changedPages - maxHeapPages/8  // the first of each huge page that has been asked for

	tableBytesPerPage = (fixedHeapStart-uintptr(hugePages))/maxHeapPages + 1
)

// coverWithTables maps the tables for a number of pages that is a power of two.
func coverWithTables(pages uintptr) {
	end := table(fixedHeapStart)
	for _, start := range [...]table{
		pageTable, spanTable, attachmentTable, markTable, survivorTable, armedTable, dirtyTableA, dirtyTableB,
		summaryTableA, summaryTableB, table(occupiedPages), table(openedPages), table(unsweptPages),
		table(attachedPages), table(changedPages), table(hugePages),
	} {
		bitsEach := uintptr(end-start) * 8 / maxHeapPages
		from := alignUp(uintptr(heap.coveredPages)*bitsEach/8, largestSystemPage)
		mapForHeap(start.address()+from, alignUp(pages*bitsEach/8, largestSystemPage)-from)
		end = start
	}
	heap.coveredPages = pageNumber(pages)
	coverWithCards(pages * pageSize)
}

func mapForHeap(address, size uintptr) {
	if size == 0 {
		return
	}
	if result := mapAnonymous(address, size, mapFixedNoReplace); result != address {
		cannotMap(size, result)
	}
}

// pageSet is a table with a bit for each page.
type pageSet table

// word returns the bits of the 64 pages among which one is.
func (set pageSet) word(n pageNumber) *uint64 {
	return (*uint64)(unsafe.Pointer(table(set).address() + uintptr(n)/64*wordSize))
}

func (set pageSet) has(n pageNumber) bool {
	return *set.word(n)>>(n%64)&1 != 0
}

func (set pageSet) put(n pageNumber, value bool) {
	if set.has(n) != value {
		*set.word(n) ^= 1 << (n % 64)
	}
}

func (set pageSet) putAll(run freeRun, value bool) {
	for n, end := run.first, run.end(); n < end; n = n&^63 + 64 {
		if bits := uint64(lowBits(uintptr(min(end-n, 64)))) << (n % 64); value {
			*set.word(n) |= bits
		} else {
			*set.word(n) &^= bits
		}
	}
}

// addAtomically is for a set that has no lock.
func (set pageSet) addAtomically(run freeRun) {
	for n, end := run.first, run.end(); n < end; n = n&^63 + 64 {
		atomic.Or64(set.word(n), uint64(lowBits(uintptr(min(end-n, 64))))<<(n%64))
	}
}

// find returns the first page from start on whose bit has a value, or limit.
func (set pageSet) find(start, limit pageNumber, value bool) pageNumber {
	return pageNumber(findBit(table(set).address(), uintptr(start), uintptr(limit), value))
}

func findBit(table, start, limit uintptr, value bool) uintptr {
	for ; start < limit; start = start&^63 + 64 {
		word := uint64(wordAt(table + start/64*wordSize))
		if !value {
			word = ^word
		}
		if word >>= start % 64; word != 0 {
			return min(start+uintptr(sys.TrailingZeros64(word)), limit)
		}
	}
	return limit
}
