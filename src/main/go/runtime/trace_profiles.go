package runtime

import "unsafe"

// ugoc has no profilers and no execution tracer; its executables work with perf instead. The overlay makes
// runtime/pprof return errors that say so. Here, the sampled profiles are empty, and what would start one fails.

// MemProfileRate is the sampling interval of the heap profile, which ugoc does not record.
var MemProfileRate int = 512 * 1024

type recordedStack = [32]uintptr

func untilZero(pcs []uintptr) []uintptr {
	for i, pc := range pcs {
		if pc == 0 {
			return pcs[:i]
		}
	}
	return pcs
}

// A StackRecord is one stack of a profile.
type StackRecord struct {
	Stack0 recordedStack
}

// Stack returns the part of Stack0 that is in use.
func (r *StackRecord) Stack() []uintptr { return untilZero(r.Stack0[:]) }

// A MemProfileRecord sums up what one stack has allocated.
type MemProfileRecord struct {
	AllocBytes, FreeBytes     int64
	AllocObjects, FreeObjects int64
	Stack0                    recordedStack
}

// InUseBytes returns the size of what has not been freed.
func (r *MemProfileRecord) InUseBytes() int64 { return r.AllocBytes - r.FreeBytes }

// InUseObjects returns the number of objects that have not been freed.
func (r *MemProfileRecord) InUseObjects() int64 { return r.AllocObjects - r.FreeObjects }

// Stack returns the part of Stack0 that is in use.
func (r *MemProfileRecord) Stack() []uintptr { return untilZero(r.Stack0[:]) }

// A BlockProfileRecord sums up how long one stack has waited.
type BlockProfileRecord struct {
	Count  int64
	Cycles int64
	StackRecord
}

// MemProfile returns no records.
func MemProfile(records []MemProfileRecord, inUseZero bool) (n int, ok bool) { return 0, true }

// BlockProfile returns no records.
func BlockProfile(records []BlockProfileRecord) (n int, ok bool) { return 0, true }

// MutexProfile returns no records.
func MutexProfile(records []BlockProfileRecord) (n int, ok bool) { return 0, true }

// ThreadCreateProfile returns the number of threads, and whether there is a record for each. Their stacks are empty.
func ThreadCreateProfile(records []StackRecord) (n int, ok bool) {
	if n = countThreads(); n > len(records) {
		return n, false
	}
	clear(records[:n])
	return n, true
}

// GoroutineProfile returns the number of goroutines. If there is a record for each, it fills them, the caller's first.
//
//go:noinline
func GoroutineProfile(records []StackRecord) (n int, ok bool) {
	if n = NumGoroutine(); n > len(records) {
		return n, false
	}
	own := walkCallersOf(framePointer())
	record := func() {
		if n = NumGoroutine(); n <= len(records) {
			records[0].fill(own)
			recordOtherGoroutines(records[1:n])
		}
	}
	withWorldStopped(*unescaped(&record))
	return n, n <= len(records)
}

func (r *StackRecord) fill(walk stackWalk) {
	clear(r.Stack0[walk.collect(r.Stack0[:]):])
}

// SetBlockProfileRate has no effect.
func SetBlockProfileRate(rate int) {}

// SetMutexProfileFraction has no effect, and returns 0, which means that the profile is off.
func SetMutexProfileFraction(rate int) int { return 0 }

// SetCPUProfileRate warns that it has no effect.
func SetCPUProfileRate(hertz int) {
	if hertz > 0 {
		print("runtime: CPU profiling is not supported by ugoc\n")
	}
}

// CPUProfile panics.
//
// Deprecated: Go no longer has it either.
func CPUProfile() []byte {
	panic("CPUProfile no longer available")
}

// StartTrace returns an error.
func StartTrace() error { return plainError("execution tracing is not supported by ugoc") }

// StopTrace does nothing, because no trace can have started.
func StopTrace() {}

// ReadTrace returns nil, the end of the trace.
func ReadTrace() []byte { return nil }

//go:linkname writeHeapDump runtime/debug.WriteHeapDump
func writeHeapDump(uintptr) { panic(plainError("debug.WriteHeapDump is not supported by ugoc")) }

//go:linkname setProfileLabels runtime/pprof.runtime_setProfLabel
func setProfileLabels(labels unsafe.Pointer) { getg().labels = labels }

//go:linkname profileLabels runtime/pprof.runtime_getProfLabel
func profileLabels() unsafe.Pointer { return getg().labels }
