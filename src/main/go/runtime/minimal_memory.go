//go:build ugoc_minimal

package runtime

import (
	"internal/runtime/gc"
	"unsafe"
)

// Allocation advances a pointer through memory that is fresh from the kernel, and so already zero. Without a
// kernel, each object is cleared.

var arena struct {
	next, end                  uintptr
	objects, allocated, mapped uint64
}

const arenaChunk = 64 << 20

func allocate(size, alignment uintptr) unsafe.Pointer {
	if size == 0 {
		return unsafe.Pointer(&zerobase)
	}
	start := alignUp(arena.next, alignment)
	if start+size > arena.end {
		start = mapChunk(size)
	}
	arena.next = start + size
	if bare {
		memclrNoHeapPointers(unsafe.Pointer(start), size)
	}
	arena.objects++
	arena.allocated += uint64(size)
	return unsafe.Pointer(start)
}

// mapChunk abandons the rest of the current chunk, which has cost only address space.
//
//go:noinline
func mapChunk(needed uintptr) uintptr {
	if bare {
		writeError("fatal error: out of memory: a program for GOOS=none never frees any\n")
		exit(2)
		return 0 // or the link would blame what follows for any system call
	}
	size := alignUp(needed, arenaChunk)
	start := osMap(0, size, accessReadWrite, mapFreshMemory)
	if errnoOf(start) != 0 {
		// A trace would need memory too.
		writeError("fatal error: out of memory: a program built with --runtime=minimal never frees any\n")
		exit(2)
	}
	arena.end = start + size
	arena.mapped += uint64(size)
	return start
}

//go:linkname mallocgc
func mallocgc(size uintptr, _ *_type, _ bool) unsafe.Pointer { return allocate(size, wordSize) }

func newobject(t *_type) unsafe.Pointer                     { return allocate(t.Size_, wordSize) }
func newSmall(_, size uintptr) unsafe.Pointer               { return allocate(size, wordSize) }
func newWithMask(size, _ uintptr) unsafe.Pointer            { return allocate(size, wordSize) }
func newPointerFree(size, alignment uintptr) unsafe.Pointer { return allocate(size, alignment) }
func persistentAlloc(size uintptr) unsafe.Pointer           { return allocate(size, 16) }

// Without a collector, there is no write barrier.

func memmove(to, from unsafe.Pointer, size uintptr) { moveWithoutBarrier(to, from, size) }
func noteStackWritten(*g)                           {}
func noteWritten(unsafe.Pointer)                    {}

// roundupsize rounds to gc's size classes, although there are none here, so that slices grow as they do there.
func roundupsize(size uintptr, pointerFree bool) uintptr {
	if size > gc.MaxSmallSize-gc.MallocHeaderSize {
		return alignUp(size, gc.PageSize)
	}
	header := uintptr(0)
	if !pointerFree && size > gc.MinSizeForMallocHeader {
		header = gc.MallocHeaderSize
	}
	class := 0
	for uintptr(gc.SizeClassToSize[class]) < size+header {
		class++
	}
	return uintptr(gc.SizeClassToSize[class]) - header
}

// ReadMemStats reports what has been allocated.
func ReadMemStats(stats *MemStats) {
	*stats = MemStats{
		Alloc:       arena.allocated,
		TotalAlloc:  arena.allocated,
		HeapAlloc:   arena.allocated,
		HeapInuse:   arena.allocated,
		HeapIdle:    arena.mapped - arena.allocated,
		HeapSys:     arena.mapped,
		Sys:         arena.mapped,
		Mallocs:     arena.objects,
		HeapObjects: arena.objects,
	}
}

// No object ever becomes garbage, so no finalizer or cleanup is ever due, and no weak pointer is ever cleared.

// GC does nothing.
func GC() {}

// SetFinalizer does nothing.
func SetFinalizer(object, finalizer any) {}

// A Cleanup stands for a call that will never be made.
type Cleanup struct {
	_ uint64
}

// AddCleanup does nothing.
func AddCleanup[T, S any](object *T, cleanup func(S), argument S) Cleanup { return Cleanup{} }

// Stop does nothing.
func (Cleanup) Stop() {}

//go:linkname makeWeakPointer weak.runtime_registerWeakPointer
func makeWeakPointer(p unsafe.Pointer) unsafe.Pointer { return p }

//go:linkname followWeakPointer weak.runtime_makeStrongFromWeak
func followWeakPointer(p unsafe.Pointer) unsafe.Pointer { return p }

//go:linkname registerPoolCleanup sync.runtime_registerPoolCleanup
func registerPoolCleanup(func()) {}

//go:linkname freeOSMemory runtime/debug.freeOSMemory
func freeOSMemory() {}

// readGCStats gives the time of the last collection, their number and the sum of their pauses.
//
//go:linkname readGCStats runtime/debug.readGCStats
func readGCStats(values *[]int64) { *values = append((*values)[:0], 0, 0, 0) }

// The limits are fixed. Each of these returns the one that is in force.

//go:linkname setGCPercent runtime/debug.setGCPercent
func setGCPercent(int32) int32 { return -1 }

//go:linkname setMemoryLimit runtime/debug.setMemoryLimit
func setMemoryLimit(int64) int64 { return 1<<63 - 1 }

//go:linkname setMaxStack runtime/debug.setMaxStack
func setMaxStack(int) int { return stackSize }

//go:linkname setMaxThreads runtime/debug.setMaxThreads
func setMaxThreads(int) int { return 1 }

//go:linkname setPanicOnFault runtime/debug.setPanicOnFault
func setPanicOnFault(wanted bool) bool {
	if wanted {
		unavailable("debug.SetPanicOnFault")
	}
	return false
}
