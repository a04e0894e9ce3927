//go:build !ugoc_minimal

package runtime

import (
	"internal/runtime/atomic"
	"unsafe"
)

// Segments that no goroutine has wait here with their pages, so that goroutines which go deep in turn share the same
// memory. Each processor keeps a few, and the rest are in a pool for each size.
//
// A failed stack check takes a segment of any class but slots. So whatever holds the lock of such a pool must have no
// stack check, or run with checks off.

// segmentClass stands for a size: a slot, 128 KB, and from there on eight times as much as the class before.
type segmentClass uint8

const (
	slotClass         segmentClass = 0
	lastCachedClass   segmentClass = 2
	mainClass         segmentClass = 3 // the first goroutine starts with it
	largestUsualClass segmentClass = 5 // the one after it is for a frame that needs it
	segmentClasses                 = 7
)

const (
	// slotSize is an odd number of pages, so that the tops of stacks fall into different sets of the TLB.
	slotSize    = stackReserve + 12<<10
	slotsPerMap = 64
	slotBatch   = 32 // slots that move between a processor and the pool at a time
)

//go:nosplit
func (class segmentClass) size() uintptr {
	if class == slotClass {
		return slotSize
	}
	return 16 << 10 << (3 * class)
}

// segmentList is a stack, linked through next.
type segmentList struct {
	top    *stackSegment
	length int
}

//go:nosplit
func (list *segmentList) push(segment *stackSegment) {
	segment.next, list.top = list.top, segment
	list.length++
}

// pop returns nil if the list is empty.
//
//go:nosplit
func (list *segmentList) pop() *stackSegment {
	segment := list.top
	if segment != nil {
		list.top, segment.next = segment.next, nil
		list.length--
	}
	return segment
}

//go:nosplit
func (list *segmentList) moveTo(other *segmentList, count int) {
	for range min(count, list.length) {
		other.push(list.pop())
	}
}

type segmentPool struct {
	lock       mutex
	warm       segmentList // with their pages
	neverTaken int         // how short that list has been since the last round of trimming
	cold       segmentList // slots without their pages, or larger segments without their addresses
	created    int
	blank      []stackSegment // descriptions for new ones
}

var segmentPools [segmentClasses]segmentPool

// segmentCache is a processor's own.
type segmentCache struct {
	slots    segmentList
	lastSlot *stackSegment // of the goroutine that finished last, which the thread may not have left yet

	larger [lastCachedClass + 1]atomic.Uintptr // one segment of each class, which the monitor may take away
}

func (cache *segmentCache) takeSlot() *stackSegment {
	if cache.slots.length == 0 {
		pool := &segmentPools[slotClass]
		lock(&pool.lock)
		pool.take(slotClass, &cache.slots, slotBatch)
		unlock(&pool.lock)
	}
	return cache.slots.pop()
}

func (cache *segmentCache) keepSlot(slot *stackSegment) {
	if cache.slots.length >= 2*slotBatch {
		segmentPools[slotClass].keep(&cache.slots, slotBatch)
	}
	if cache.lastSlot != nil {
		cache.slots.push(cache.lastSlot)
	}
	cache.lastSlot = slot
}

// takeSegment needs stack checks off. The processor may be nil.
func (p *processor) takeSegment(class segmentClass) *stackSegment {
	if p != nil && class <= lastCachedClass {
		if cached := p.segments.larger[class].Swap(0); cached != 0 {
			return (*stackSegment)(unsafe.Pointer(cached))
		}
	}
	var taken segmentList
	pool := &segmentPools[class]
	lock(&pool.lock)
	pool.take(class, &taken, 1)
	unlock(&pool.lock)
	segment := taken.pop()
	if segment.low == 0 {
		segment.mapMemory()
	}
	return segment
}

// keepSegment takes a segment other than a slot. The processor may be nil.
//
//go:nosplit
func (p *processor) keepSegment(segment *stackSegment) {
	if class := segment.class; p != nil && class <= lastCachedClass {
		segment = (*stackSegment)(unsafe.Pointer(p.segments.larger[class].Swap(uintptr(unsafe.Pointer(segment)))))
	}
	if segment != nil {
		segmentPools[segment.class].keep(&segmentList{segment, 1}, 1)
	}
	trimmer.want()
}

// take needs the lock. It adds at least one segment to a list, and at most count.
func (pool *segmentPool) take(class segmentClass, taken *segmentList, count int) {
	if pool.warm.length > 0 {
		pool.warm.moveTo(taken, count)
		pool.neverTaken = min(pool.neverTaken, pool.warm.length)
		return
	}
	if pool.cold.length == 0 && class == slotClass {
		first := mapStackMemory(slotsPerMap * slotSize)
		for i := range uintptr(slotsPerMap) {
			slot := pool.create(class)
			slot.low, slot.high = first+i*slotSize, first+(i+1)*slotSize
		}
	} else if pool.cold.length == 0 {
		pool.create(class)
	}
	pool.cold.moveTo(taken, count)
}

// create adds a description to the cold list. It cannot use persistentAlloc, whose stack check may be the one that failed.
func (pool *segmentPool) create(class segmentClass) *stackSegment {
	if len(pool.blank) == 0 {
		pool.blank = unsafe.Slice((*stackSegment)(mapOrDie(largestSystemPage)), largestSystemPage/unsafe.Sizeof(noStack))
	}
	segment := &pool.blank[0]
	pool.blank = pool.blank[1:]
	segment.class = class
	pool.cold.push(segment)
	pool.created++
	return segment
}

//go:nosplit
func (pool *segmentPool) keep(from *segmentList, count int) {
	lock(&pool.lock)
	from.moveTo(&pool.warm, count)
	unlock(&pool.lock)
	trimmer.want()
}

func (segment *stackSegment) mapMemory() {
	size := segment.class.size()
	segment.low = mapStackMemory(size)
	segment.high = segment.low + size
	if shallow := uintptr(4 << 20); size > 4*shallow {
		advise(segment.low, size-shallow, adviseHugePages) // a stack that gets this deep is likely to go on
	}
}

// cool gives the memory of up to count warm segments back to the system, and returns of how many.
func (pool *segmentPool) cool(count int) int {
	var batch segmentList
	pool.moveLocked(&pool.warm, &batch, count)
	for segment := batch.top; segment != nil; segment = segment.next {
		if segment.worn = false; segment.class == slotClass {
			releaseMemory(segment.low, segment.high) // holes between slots would count against the limit on mappings
		} else {
			unmapMemory(segment.low, segment.high-segment.low)
			segment.low, segment.high = 0, 0
		}
	}
	count = batch.length
	pool.moveLocked(&batch, &pool.cold, count)
	return count
}

//go:nosplit
func (pool *segmentPool) moveLocked(from, to *segmentList, count int) {
	lock(&pool.lock)
	from.moveTo(to, count)
	unlock(&pool.lock)
}

// poolCachedSegments takes the segments other than slots from all processors.
func poolCachedSegments() {
	for _, p := range everyProcessor() {
		for class := range p.segments.larger {
			if cached := p.segments.larger[class].Swap(0); cached != 0 {
				segmentPools[class].keep(&segmentList{(*stackSegment)(unsafe.Pointer(cached)), 1}, 1)
			}
		}
	}
}

// residentStackBytes counts a page for each segment that has any. Only the system knows how many more there are.
func residentStackBytes() (bytes uintptr) {
	for class := range segmentPools {
		pool := &segmentPools[class]
		bytes += uintptr(max(pool.created-pool.cold.length, 0)) * physPageSize
	}
	return bytes
}
