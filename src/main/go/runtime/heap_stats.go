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
		stats.NextGC = uint64(collector.goal.Load())
		stats.NumGC = collector.cycles.Load()
		stats.NumForcedGC = collector.forcedCycles
		stats.PauseTotalNs = collector.totalPause
		stats.PauseNs = collector.pauses
		stats.PauseEnd = collector.pauseEnds
		stats.LastGC = collector.pauseEnds[uint8(stats.NumGC-1)]
		stats.GCCPUFraction = float64(collector.totalPause) / float64(nanotime()-collector.startTime+1)
	})
}

// objectCounts is a number of objects for each size class, and of large ones with their size.
type objectCounts struct {
	small             [gc.NumSizeClasses]uint64
	large, largeBytes uint64
}

var (
	survivors objectCounts // of the last collection
	freed     objectCounts // by all collections
)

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

// countFreed follows a sweep: whatever was allocated and has not survived is free.
func countFreed() {
	freed = countAllocated()
	for class, count := range &survivors.small {
		freed.small[class] -= count
	}
	freed.large -= survivors.large
	freed.largeBytes -= survivors.largeBytes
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
	stats.Frees, freedBytes = freed.sum()
	stats.HeapObjects = stats.Mallocs - stats.Frees
	stats.HeapAlloc = stats.TotalAlloc - freedBytes
	stats.Alloc = stats.HeapAlloc
	for class := range stats.BySize {
		entry := &stats.BySize[class]
		entry.Size = uint32(sizeOfClass(uint8(class)))
		entry.Mallocs, entry.Frees = allocated.small[class], freed.small[class]
	}
}

func countMemory(stats *MemStats) {
	lock(&heap.lock)
	for index := range heap.runs {
		run := runAt(index)
		for n := run.first; n < min(run.first+pageNumber(run.pages), heap.usedPages); n++ {
			stats.HeapIdle += pageSize
			if !n.page().dirty {
				stats.HeapReleased += pageSize
			}
		}
	}
	pages := uint64(heap.usedPages)
	unlock(&heap.lock)
	stats.HeapSys = pages * pageSize
	stats.HeapInuse = stats.HeapSys - stats.HeapIdle

	// Only the system knows how many pages of a stack are resident. One is the least.
	stats.StackInuse = uint64(countUserGoroutines()) * uint64(physPageSize)
	stats.StackSys = max(stats.StackInuse, uint64(residentStackBytes()))
	stats.MSpanSys = pages * uint64(unsafe.Sizeof(page{})+unsafe.Sizeof(span{}))
	stats.MSpanInuse = stats.MSpanSys
	stats.MCacheSys = uint64(len(everyProcessor())) * uint64(unsafe.Sizeof(processor{}))
	stats.MCacheInuse = stats.MCacheSys
	stats.GCSys = pages*uint64(tableBytesPerPage) - stats.MSpanSys
	stats.OtherSys = uint64(persistent.total)
	stats.Sys = stats.HeapSys + stats.StackSys + stats.MSpanSys + stats.MCacheSys + stats.GCSys + stats.OtherSys
}

// readGCStats fills a slice, which has room, with the latest pauses, then their
// ends, both newest first, and then the last end, the number of collections and the total pause.
//
//go:linkname readGCStats runtime/debug.readGCStats
func readGCStats(into *[]uint64) {
	acquireWorld()
	cycles := collector.cycles.Load()
	count := min(int(cycles), len(collector.pauses))
	values := (*into)[:2*count+3]
	for age := range count {
		slot := uint8(int(cycles) - 1 - age)
		values[age], values[count+age] = collector.pauses[slot], collector.pauseEnds[slot]
	}
	values[2*count] = collector.pauseEnds[uint8(cycles-1)]
	values[2*count+1] = uint64(cycles)
	values[2*count+2] = collector.totalPause
	*into = values
	releaseWorld()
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
