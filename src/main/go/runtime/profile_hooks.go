//go:build !ugoc_minimal

package runtime

import "unsafe"

// hooks are how the rest of the runtime reaches the recorders. Each is nil until it is needed, and then stays set.
var hooks struct {
	goroutine func(*g, goroutineEvent)
	lock      func(semaphore *uint32, event lockEvent) (isCounted bool)
	thread    func(*thread, threadEvent)
	world     func(worldEvent)

	// run is shown free places that the allocator is about to use, the first of them at once. It says how many it may.
	run    func(cache *allocationCache, kind objectKind, address, size, count uintptr) (allowed uintptr)
	marked func() // marking has ended, and the world is still stopped

	keepLabels func(gp *g, outgoing unsafe.Pointer)
}

// goroutineRecord is what the recorders keep in a goroutine.
type goroutineRecord struct {
	parkedAt, readyAt int64 // 0 unless they are wanted
	turns             uint8 // how often it has become runnable
	isTurnTimed       bool
	hasSampledLabels  bool // a CPU sample may have the address of its labels
}

type goroutineEvent uint8

const (
	goroutineParks goroutineEvent = iota // with its reason set, before anyone can wake it
	goroutineYields
	goroutineWakes // noted by whoever wakes or starts it
	goroutineRuns  // noted by itself, after any of the others
)

//go:nosplit
func (gp *g) note(event goroutineEvent) {
	if hook := hooks.goroutine; hook != nil {
		hook(gp, event)
	}
}

type lockEvent uint8

const (
	lockAwaited lockEvent = iota
	lockObtained
	lockReleased
)

func noteLock(semaphore *uint32, event lockEvent) (isCounted bool) {
	hook := hooks.lock
	return hook != nil && hook(semaphore, event)
}

// threadRecord is what the recorders keep in a thread.
type threadRecord struct {
	creator  *stackEntry
	timer    int32 // of the CPU profile
	hasTimer bool
}

type threadEvent uint8

const (
	threadWanted threadEvent = iota // noted by the thread that asks for it
	threadStarts
	threadEnds
)

func (t *thread) note(event threadEvent) {
	if hook := hooks.thread; hook != nil {
		hook(t, event)
	}
}

type worldEvent uint8

const (
	worldStops worldEvent = iota
	worldHasStopped
	worldCollects
	worldStarts
)

func noteWorld(event worldEvent) {
	if hook := hooks.world; hook != nil {
		hook(event)
	}
}

//go:linkname setProfileLabels runtime/pprof.runtime_setProfLabel
func setProfileLabels(labels unsafe.Pointer) {
	gp := getg()
	outgoing := gp.labels
	if raceEnabled && labels != nil {
		raceRelease(unsafe.Pointer(&raceTokens.labels))
	}
	gp.labels = labels
	compilerBarrier()
	if gp.record.hasSampledLabels {
		hooks.keepLabels(gp, outgoing)
	}
}

// Some recorders must run from the start, but only in a program that can read what they record. So the function that
// starts one is alone in a section, and only its reader calls it. If the linker has dropped the reader, the section is
// gone too, and the symbols for its start and its end are equal. Otherwise the first is the function's address.
var (
	//go:linkname threadRecorder __start_ugoc_thread_recorder
	threadRecorder [0]byte
	//go:linkname threadRecorderEnd __stop_ugoc_thread_recorder
	threadRecorderEnd [0]byte

	//go:linkname heapRecorder __start_ugoc_heap_recorder
	heapRecorder [0]byte
	//go:linkname heapRecorderEnd __stop_ugoc_heap_recorder
	heapRecorderEnd [0]byte

	//go:linkname metricsRecorder __start_ugoc_metrics_recorder
	metricsRecorder [0]byte
	//go:linkname metricsRecorderEnd __stop_ugoc_metrics_recorder
	metricsRecorderEnd [0]byte
)

func startRecorders() {
	startRecorder(unescaped(&threadRecorder), unescaped(&threadRecorderEnd))
	startRecorder(unescaped(&heapRecorder), unescaped(&heapRecorderEnd))
	startRecorder(unescaped(&metricsRecorder), unescaped(&metricsRecorderEnd))
}

func startRecorder(start, end *[0]byte) {
	if code := uintptr(unsafe.Pointer(start)); code != uintptr(unsafe.Pointer(end)) {
		callGoAt(code, nil)
	}
}
