//go:build race

package runtime

import (
	"internal/abi"
	"internal/runtime/atomic"
	"unsafe"
)

// Compiled code calls the first six, which are in assembly: see ugoc.middle.contract.RaceHook.

func raceRead(p unsafe.Pointer)
func raceWrite(p unsafe.Pointer)
func raceReadRange(p unsafe.Pointer, size uintptr)
func raceWriteRange(p unsafe.Pointer, size uintptr)
func raceEnter()
func raceExit()

// callerOfFrame returns the address that the function with a frame pointer returns to. It looks past morestack.
func callerOfFrame(fp uintptr) uintptr

// sitesOfFrame returns where the function with a frame pointer was called, and where its caller was. A report shows
// both, as it would for an access in instrumented code.
//
//go:nosplit
func sitesOfFrame(fp uintptr) (pc, callerPC uintptr) {
	return wordAt(fp + wordSize), callerOfFrame(wordAt(fp))
}

// raceAccess stands for a whole variable by its first byte, as compiled code does.
//
//go:nosplit
func raceAccess(function func(), p unsafe.Pointer, pc, callerPC uintptr) {
	if context := getg().race.context; context != 0 && isShadowed(uintptr(p)) {
		tsanCall(function, context, uintptr(p), callerPC, pc)
	}
}

//go:nosplit
func raceAccessRange(function func(), p unsafe.Pointer, size, pc, callerPC uintptr) {
	if context := getg().race.context; context != 0 && size != 0 && isShadowed(uintptr(p)) {
		tsanCall(tsanEnter, context, callerPC, 0, 0)
		tsanCall(function, context, uintptr(p), size, pc)
		tsanCall(tsanExit, context, 0, 0, 0)
	}
}

// The next four are for a function that is not instrumented, and accesses the program's memory for its caller.

//go:linkname raceReadForCaller
//go:nosplit
func raceReadForCaller(p unsafe.Pointer) {
	pc, callerPC := sitesOfFrame(framePointer())
	raceAccess(tsanRead, p, pc, callerPC)
}

//go:linkname raceWriteForCaller
//go:nosplit
func raceWriteForCaller(p unsafe.Pointer) {
	pc, callerPC := sitesOfFrame(framePointer())
	raceAccess(tsanWrite, p, pc, callerPC)
}

//go:nosplit
func raceReadRangeForCaller(p unsafe.Pointer, size uintptr) {
	pc, callerPC := sitesOfFrame(framePointer())
	raceAccessRange(tsanReadRange, p, size, pc, callerPC)
}

//go:nosplit
func raceWriteRangeForCaller(p unsafe.Pointer, size uintptr) {
	pc, callerPC := sitesOfFrame(framePointer())
	raceAccessRange(tsanWriteRange, p, size, pc, callerPC)
}

// atomicOperation is in the order of RaceHook.ATOMICS.
type atomicOperation int

const (
	atomicLoad atomicOperation = iota
	atomicStore
	atomicSwap
	atomicAdd
	atomicAnd
	atomicOr
	atomicCompareAndSwap
)

var tsanAtomics = [...][2]func(){
	atomicLoad:           {tsanLoad32, tsanLoad64},
	atomicStore:          {tsanStore32, tsanStore64},
	atomicSwap:           {tsanSwap32, tsanSwap64},
	atomicAdd:            {tsanAdd32, tsanAdd64},
	atomicAnd:            {tsanAnd32, tsanAnd64},
	atomicOr:             {tsanOr32, tsanOr64},
	atomicCompareAndSwap: {tsanCompareAndSwap32, tsanCompareAndSwap64},
}

// raceAtomic is the body of each function of sync/atomic. The detector itself performs the operation, so that it learns
// of all in the order in which they happen. The result is the old value, or 1 for a comparison that has succeeded.
//
//go:nosplit
func raceAtomic(operation atomicOperation, size uintptr, p unsafe.Pointer, operand, replacement uint64) (result uint64) {
	gp := acquirem() // An operand may be a pointer, and no collection may come between the store and its barrier.
	if gp.race.context == 0 || !isShadowed(uintptr(p)) {
		releasem(gp)
		return unseenAtomic(operation, size, p, operand, replacement)
	}
	// The detector wants the arguments and the result laid out as gc's assembly has them.
	frame, resultAt := [4]uint64{uint64(uintptr(p)), operand}, 2
	switch {
	case operation == atomicLoad:
		resultAt = 1
	case operation == atomicCompareAndSwap && size == 4:
		frame[1] = uint64(uint32(operand)) | replacement<<32
	case operation == atomicCompareAndSwap:
		frame[2], resultAt = replacement, 3
	}
	pc, callerPC := sitesOfFrame(framePointer())
	tsanCall(tsanAtomics[operation][size/8], gp.race.context, callerPC, pc, addressOf(&frame))
	if operation != atomicLoad && size == wordSize {
		noteRange(uintptr(p), wordSize)
	}
	releasem(gp)
	return frame[resultAt]
}

// unseenAtomic is for memory without a shadow, such as a stack or a mapped file.
//
//go:noinline
func unseenAtomic(operation atomicOperation, size uintptr, p unsafe.Pointer, operand, replacement uint64) uint64 {
	for {
		var old uint64
		if size == 4 {
			old, operand = uint64(atomic.Load((*uint32)(p))), uint64(uint32(operand))
		} else {
			old = atomic.Load64((*uint64)(p))
		}
		next, result := operand, old
		switch operation {
		case atomicLoad:
			return old
		case atomicAdd:
			next += old
		case atomicAnd:
			next &= old
		case atomicOr:
			next |= old
		case atomicCompareAndSwap:
			if old != operand {
				return 0
			}
			next, result = replacement, 1
		}
		if size == 4 && atomic.Cas((*uint32)(p), uint32(old), uint32(next)) ||
			size == 8 && atomic.Casp1((*unsafe.Pointer)(p), unsafe.Pointer(uintptr(old)), unsafe.Pointer(uintptr(next))) {
			return result
		}
	}
}

// The library names a function by its entry, and the detector looks one byte back from every address.

//go:linkname libraryRaceReadAt internal/race.ReadPC
func libraryRaceReadAt(p unsafe.Pointer, callerPC, entry uintptr) {
	raceAccess(tsanRead, p, entry+1, callerPC)
}

//go:linkname libraryRaceWriteAt internal/race.WritePC
func libraryRaceWriteAt(p unsafe.Pointer, callerPC, entry uintptr) {
	raceAccess(tsanWrite, p, entry+1, callerPC)
}

//go:linkname libraryRaceReadValueAt internal/race.ReadObjectPC
func libraryRaceReadValueAt(t *abi.Type, p unsafe.Pointer, callerPC, entry uintptr) {
	raceAccessRange(tsanReadRange, p, t.Size_, entry+1, callerPC)
}

//go:linkname libraryRaceWriteValueAt internal/race.WriteObjectPC
func libraryRaceWriteValueAt(t *abi.Type, p unsafe.Pointer, callerPC, entry uintptr) {
	raceAccessRange(tsanWriteRange, p, t.Size_, entry+1, callerPC)
}

// RaceRead tells the race detector of a read that it cannot see, such as one by assembly.
//
//go:noescape
func RaceRead(addr unsafe.Pointer)

// RaceWrite tells the race detector of a write that it cannot see.
//
//go:noescape
func RaceWrite(addr unsafe.Pointer)

// RaceReadRange is RaceRead for len bytes.
//
//go:noescape
func RaceReadRange(addr unsafe.Pointer, len int)

// RaceWriteRange is RaceWrite for len bytes.
//
//go:noescape
func RaceWriteRange(addr unsafe.Pointer, len int)

// RaceErrors returns the number of races that have been reported.
func RaceErrors() int {
	var count uint64
	tsanCall(tsanCountReports, addressOf(&count), 0, 0, 0)
	return int(count)
}

//go:linkname libraryRaceErrors internal/race.Errors
func libraryRaceErrors() int { return RaceErrors() }
