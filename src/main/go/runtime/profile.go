package runtime

import (
	"internal/profilerecord"
	"unsafe"
)

// The library's runtime/pprof writes the profiles. This part gives it stacks with their counts, and keeps these true:
//   - Where an event happens, only the return addresses of the machine code are noted. Whoever reads the profile turns
//     them into the PCs of source frames, which takes a hundred times as long.
//   - The rest of the runtime reaches a recorder only through a variable that is nil until there is a use for it. So
//     the linker drops the recorders that a program cannot read: see profile_hooks.go.
//
// A stack is cut off after profileDepth frames. Waits for the runtime's own locks are in no profile.

// MemProfileRate is how many bytes are allocated, on average, for each one that the heap profile records.
// With 1 it records every allocation, and with 0 none.
var MemProfileRate int = 512 * 1024

const profileDepth = 128

type recordedStack = [32]uintptr

func recorded(pcs []uintptr) (stack recordedStack) {
	copy(stack[:], pcs)
	return stack
}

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

// A MemProfileRecord sums up what one stack has allocated in objects of one size.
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

// A BlockProfileRecord sums up how long one stack has waited, or made others wait. A cycle is a nanosecond.
type BlockProfileRecord struct {
	Count  int64
	Cycles int64
	StackRecord
}

// Each of the next five returns the number of records in its profile, and fills them in if there is room for all.

// MemProfile reads the heap profile. Stacks whose objects have all been freed are left out unless inUseZero is set.
func MemProfile(records []MemProfileRecord, inUseZero bool) (n int, ok bool) {
	return deliver(heapRecords(inUseZero), records, func(r profilerecord.MemProfileRecord) MemProfileRecord {
		return MemProfileRecord{r.AllocBytes, r.FreeBytes, r.AllocObjects, r.FreeObjects, recorded(r.Stack)}
	})
}

// BlockProfile reads the profile of waits for channels and for the types of package sync.
func BlockProfile(records []BlockProfileRecord) (n int, ok bool) {
	return deliver(blockRecords(), records, publicWaitRecord)
}

// MutexProfile reads the profile of the calls that have unlocked a mutex for which others were waiting.
func MutexProfile(records []BlockProfileRecord) (n int, ok bool) {
	return deliver(mutexRecords(), records, publicWaitRecord)
}

// ThreadCreateProfile reads the stack that has asked for each of the threads that exist.
func ThreadCreateProfile(records []StackRecord) (n int, ok bool) {
	return deliver(threadRecords(), records, publicStackRecord)
}

// GoroutineProfile reads the stack of each goroutine, the caller's first.
//
//go:noinline
func GoroutineProfile(records []StackRecord) (n int, ok bool) {
	if n = NumGoroutine(); n > len(records) {
		return n, false
	}
	stacks, _ := goroutineRecords(framePointer())
	return deliver(stacks, records, publicStackRecord)
}

func deliver[Own, Wanted any](records []Own, into []Wanted, convert func(Own) Wanted) (n int, ok bool) {
	if len(records) > len(into) {
		return len(records), false
	}
	for i, record := range records {
		into[i] = convert(record)
	}
	return len(records), true
}

func publicStackRecord(r profilerecord.StackRecord) StackRecord {
	return StackRecord{recorded(r.Stack)}
}

func publicWaitRecord(r profilerecord.BlockProfileRecord) BlockProfileRecord {
	return BlockProfileRecord{r.Count, r.Cycles, StackRecord{recorded(r.Stack)}}
}

// The same for package runtime/pprof, whose records have whole stacks. Published profilers use these too.

func unchanged[Record any](record Record) Record { return record }

//go:linkname pprof_memProfileInternal
func pprof_memProfileInternal(records []profilerecord.MemProfileRecord, inUseZero bool) (n int, ok bool) {
	return deliver(heapRecords(inUseZero), records, unchanged)
}

//go:linkname pprof_blockProfileInternal
func pprof_blockProfileInternal(records []profilerecord.BlockProfileRecord) (n int, ok bool) {
	return deliver(blockRecords(), records, unchanged)
}

//go:linkname pprof_mutexProfileInternal
func pprof_mutexProfileInternal(records []profilerecord.BlockProfileRecord) (n int, ok bool) {
	return deliver(mutexRecords(), records, unchanged)
}

//go:linkname pprof_threadCreateInternal
func pprof_threadCreateInternal(records []profilerecord.StackRecord) (n int, ok bool) {
	return deliver(threadRecords(), records, unchanged)
}

//go:linkname pprof_goroutineProfileWithLabels
//go:noinline
func pprof_goroutineProfileWithLabels(records []profilerecord.StackRecord, labels []unsafe.Pointer) (n int, ok bool) {
	if n = NumGoroutine(); n > len(records) {
		return n, false
	}
	stacks, theirLabels := goroutineRecords(framePointer())
	copy(labels, theirLabels)
	if raceEnabled {
		raceAcquire(unsafe.Pointer(&raceTokens.labels))
	}
	return deliver(stacks, records, unchanged)
}

// pprof_fpunwindExpand has nothing to expand: each frame has a PC of its own, inlined or not.
//
//go:linkname pprof_fpunwindExpand
func pprof_fpunwindExpand(to, from []uintptr) int { return copy(to, from) }

//go:linkname pprof_makeProfStack
func pprof_makeProfStack() []uintptr { return make([]uintptr, profileDepth) }

//go:linkname ticksPerSecond runtime/pprof.runtime_cyclesPerSecond
func ticksPerSecond() int64 { return 1e9 }

// expandFinalFrame gives a stack that was cut off within inlined code the rest of the function that holds that code.
// Package runtime/pprof makes one location of them all, and relies on finding the same frames each time.
//
//go:linkname expandFinalFrame runtime/pprof.runtime_expandFinalInlineFrame
func expandFinalFrame(pcs []uintptr) []uintptr {
	if len(pcs) == 0 {
		return pcs
	}
	for p := placeMeantBy(pcs[len(pcs)-1]); p.isKnown() && p.isInlined(); p = p.caller() {
		if !isGlue(p.caller()) {
			pcs = append(pcs[:len(pcs):len(pcs)], p.pcOfInlining())
		}
	}
	return pcs
}

//go:linkname frameSymbol runtime/pprof.runtime_FrameSymbolName
func frameSymbol(frame *Frame) string { return frame.Function }

// frameStartLine answers "unknown". The PC table does not say where a function starts.
//
//go:linkname frameStartLine runtime/pprof.runtime_FrameStartLine
func frameStartLine(*Frame) int { return 0 }

//go:linkname profileLabels runtime/pprof.runtime_getProfLabel
func profileLabels() unsafe.Pointer { return getg().labels }

// CPUProfile panics.
//
// Deprecated: Go no longer has it either.
func CPUProfile() []byte {
	panic("CPUProfile no longer available")
}

// StartTrace returns an error: ugoc has no execution tracer.
func StartTrace() error { return plainError("execution tracing is not supported by ugoc") }

// StopTrace does nothing, because no trace can have started.
func StopTrace() {}

// ReadTrace returns nil, the end of the trace.
func ReadTrace() []byte { return nil }

//go:linkname writeHeapDump runtime/debug.WriteHeapDump
func writeHeapDump(uintptr) { panic(plainError("debug.WriteHeapDump is not supported by ugoc")) }
