//go:build !ugoc_minimal

package runtime

import (
	"internal/runtime/gc"
	"unsafe"
)

// ReadMemStats fills stats with the state of the allocator at the time of the call.
func ReadMemStats(stats *MemStats) {
	*stats = MemStats{EnableGC: true}
	withWorldStopped(func() {
		countObjects(stats)
		countMemory(stats)
		stats.NextGC = heapGoal()
		stats.NumGC = records.collections.Load()
		stats.NumForcedGC = records.forcedCollections
		stats.PauseTotalNs = records.totalPause
		stats.PauseNs = records.pauses
		stats.PauseEnd = records.pauseEnds
		stats.LastGC = records.pauseEnds[uint8(stats.NumGC-1)]
		stats.GCCPUFraction = records.share()
	})
}

func heapGoal() uint64 {
	if goal := pacer.goal.Load(); goal != noGoal {
		return uint64(goal)
	}
	return 1<<64 - 1
}

// objectCounts is a number of objects for each size class, and of large ones with their size.
type objectCounts struct {
	small             [gc.NumSizeClasses]uint64
	large, largeBytes uint64
}

// countAllocated returns how many objects the program has allocated. The world must be stopped.
func countAllocated() (total objectCounts) {
	for _, p := range everyProcessor() {
		cache := &p.cache
		for class, count := range &cache.taken.small {
			total.small[class] += count
		}
		total.large += cache.taken.large
		total.largeBytes += cache.taken.largeBytes
		for kind, first := range &cache.spans {
			if first != 0 {
				total.small[sizeClassOf(uintptr(first.page().size))] -= uint64(cache.unusedObjects(objectKind(kind)))
			}
		}
	}
	return total
}

func (counts *objectCounts) sum() (objects, bytes uint64) {
	objects, bytes = counts.large, counts.largeBytes
	for class, count := range &counts.small {
		objects += count
		bytes += count * uint64(sizeOfClass(uint8(class)))
	}
	return objects, bytes
}

func countObjects(stats *MemStats) {
	allocated := countAllocated()
	var freedBytes uint64
	stats.Mallocs, stats.TotalAlloc = allocated.sum()
	stats.Frees, freedBytes = sweeper.freed.sum()
	stats.HeapObjects = stats.Mallocs - stats.Frees
	stats.HeapAlloc = stats.TotalAlloc - freedBytes
	stats.Alloc = stats.HeapAlloc
	for class := range stats.BySize {
		entry := &stats.BySize[class]
		entry.Size = uint32(sizeOfClass(uint8(class)))
		entry.Mallocs, entry.Frees = allocated.small[class], sweeper.freed.small[class]
	}
}

func countMemory(stats *MemStats) {
	lock(&heap.lock)
	pages, inUse := uint64(heap.usedPages-heap.firstPage), uint64(heap.pagesInUse)
	// A page that has been taken counts as resident only once it is about to be written.
	stats.HeapReleased = (pages - max(uint64(heap.residentPages.Load()), inUse)) * pageSize
	unlock(&heap.lock)
	stats.HeapSys, stats.HeapInuse = pages*pageSize, inUse*pageSize
	stats.HeapIdle = stats.HeapSys - stats.HeapInuse

	// Only the system knows how many pages of a stack are resident. One is the least.
	stats.StackInuse = uint64(countUserGoroutines()) * uint64(physPageSize)
	stats.StackSys = max(stats.StackInuse, uint64(residentStackBytes()))
	stats.MSpanSys = pages * uint64(unsafe.Sizeof(page{})+unsafe.Sizeof(span{}))
	stats.MSpanInuse = stats.MSpanSys
	stats.MCacheSys = uint64(len(everyProcessor())) * uint64(unsafe.Sizeof(processor{}))
	stats.MCacheInuse = stats.MCacheSys
	stats.GCSys = pages*uint64(tableBytesPerPage) - stats.MSpanSys
	stats.BuckHashSys = uint64(stackTableBytes.Load())
	stats.OtherSys = uint64(persistent.total) - stats.BuckHashSys
	stats.Sys = stats.HeapSys + stats.StackSys + stats.MSpanSys + stats.MCacheSys + stats.GCSys +
		stats.BuckHashSys + stats.OtherSys
}

// readGCStats fills a slice, which has room, with the latest pauses, then their
// ends, both newest first, and then the last end, the number of collections and the total pause.
//
//go:linkname readGCStats runtime/debug.readGCStats
func readGCStats(into *[]uint64) {
	withWorldStopped(func() {
		cycles := records.collections.Load()
		count := min(int(cycles), len(records.pauses))
		values := (*into)[:2*count+3]
		for age := range count {
			slot := uint8(int(cycles) - 1 - age)
			values[age], values[count+age] = records.pauses[slot], records.pauseEnds[slot]
		}
		values[2*count] = records.pauseEnds[uint8(cycles-1)]
		values[2*count+1] = uint64(cycles)
		values[2*count+2] = records.totalPause
		*into = values
	})
}

// pointerWords has a 1 for each word of a heap object that the collector takes for a pointer, and else a 0.
// With it, the tests of package reflect check the types that they make.
//
//go:linkname pointerWords reflect.gcbits
func pointerWords(pointer any) []byte {
	address := uintptr(efaceOf(&pointer).data)
	if !isInHeap(address) {
		return nil
	}
	o := objectAt(address)
	words := make([]byte, o.size()/wordSize)
	var mask, elementType uintptr
	switch head := o.span.page(); head.form {
	case formPointerFree:
	case formShaped:
		mask = uintptr(head.mask)
	case formMasked:
		mask = *maskCell(o.span.address(), o.index)
	case formTyped:
		words = words[:len(words)-1]
		elementType = wordAt(o.address() + o.size() - wordSize)
	default:
		elementType = o.span.span().elementType
	}
	for i := range uintptr(len(words)) {
		words[i] = byte(mask >> i & 1)
		if t := (*_type)(unsafe.Pointer(elementType)); t != nil && i*wordSize%t.Size_ < t.PtrBytes {
			bit := i % (t.Size_ / wordSize)
			words[i] = *(*byte)(unsafe.Add(unsafe.Pointer(gcMaskOf(t)), bit/8)) >> (bit % 8) & 1
		}
	}
	KeepAlive(pointer)
	return words
}
