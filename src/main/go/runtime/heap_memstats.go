package runtime

// MemStats describes the allocator and the collector. Sizes are in bytes and times in nanoseconds.
// Fields that describe parts of gc's runtime which this one lacks are zero.
type MemStats struct {
	Alloc      uint64 // the same as HeapAlloc
	TotalAlloc uint64 // the size of all objects ever allocated
	Sys        uint64 // all memory obtained from the system
	Lookups    uint64
	Mallocs    uint64 // the number of objects ever allocated
	Frees      uint64 // the number of those that were freed

	HeapAlloc    uint64 // the size of the objects not yet freed
	HeapSys      uint64 // obtained from the system for the heap
	HeapIdle     uint64 // in pages without objects
	HeapInuse    uint64 // in pages with objects
	HeapReleased uint64 // idle, and given back to the system
	HeapObjects  uint64 // the number of objects not yet freed

	StackInuse, StackSys   uint64
	MSpanInuse, MSpanSys   uint64
	MCacheInuse, MCacheSys uint64
	BuckHashSys            uint64
	GCSys                  uint64
	OtherSys               uint64

	NextGC       uint64 // the HeapAlloc by which the next full collection should end
	LastGC       uint64 // when the last one ended, since 1970
	PauseTotalNs uint64

	// The length and the end of the latest pauses. Collection n, counted from 0, is at index n%256.
	PauseNs, PauseEnd [256]uint64

	NumGC, NumForcedGC uint32
	GCCPUFraction      float64 // the collector's share of the processor time available
	EnableGC, DebugGC  bool

	// BySize counts the objects of each size class.
	BySize [61]struct {
		Size           uint32
		Mallocs, Frees uint64
	}
}
