//go:build ugoc_minimal

package runtime

import (
	"internal/profilerecord"
	"unsafe"
)

// The one goroutine never waits for another, so the profiles of waits are truly empty. CPU time and the heap are not
// sampled, and the overlay makes runtime/pprof say so.

func heapRecords(bool) []profilerecord.MemProfileRecord { return nil }
func blockRecords() []profilerecord.BlockProfileRecord  { return nil }
func mutexRecords() []profilerecord.BlockProfileRecord  { return nil }
func threadRecords() []profilerecord.StackRecord        { return make([]profilerecord.StackRecord, 1) }

func goroutineRecords(fp uintptr) ([]profilerecord.StackRecord, []unsafe.Pointer) {
	pcs, walk := make([]uintptr, profileDepth), walkCallersOf(fp)
	return []profilerecord.StackRecord{{Stack: pcs[:walk.collect(pcs)]}}, []unsafe.Pointer{getg().labels}
}

// SetBlockProfileRate has no effect.
func SetBlockProfileRate(rate int) {}

// SetMutexProfileFraction has no effect, and returns 0, which means that the profile is off.
func SetMutexProfileFraction(rate int) int { return 0 }

// SetCPUProfileRate warns that it has no effect.
func SetCPUProfileRate(hertz int) {
	if hertz > 0 {
		print("runtime: a program built with --runtime=minimal has no CPU profile\n")
	}
}

//go:linkname readCPUProfile runtime/pprof.readProfile
func readCPUProfile() (data []uint64, labels []unsafe.Pointer, atEnd bool) { return nil, nil, true }

//go:linkname setProfileLabels runtime/pprof.runtime_setProfLabel
func setProfileLabels(labels unsafe.Pointer) { getg().labels = labels }

func applyMemProfileRate() {}

// Nothing is ever collected or scheduled. gc too counts the processors' time only up to its last collection.

func startMetricsRecorder()                    {}
func readTiming(timing, []uint64)              {}
func readTimeMetrics(*timeMetrics)             {}
func readScannableHeap(*uint64)                {}
func readGoroutineMetrics(m *goroutineMetrics) { m.running = 1 }

func readHeapMetrics(m *heapMetrics) {
	ReadMemStats(&m.MemStats)
	m.goroutinesCreated = 1
}

func readOtherMetrics(m *otherMetrics) {
	const off = 1<<64 - 1
	*m = otherMetrics{percent: off, memoryLimit: off >> 1, goal: off, firstStack: stackSize, threads: 1}
}
