//go:build race

package runtime

import "unsafe"

// The race detector is ThreadSanitizer, as the Go tree ships it. Compiled code tells it of each access to memory, and
// the runtime of all that orders one goroutine after another. See docs/race.md.
//
// These hold:
//   - The detector runs on the thread's C stack, where no signal preempts it, so a pause never finds it at work.
//   - It has shadow memory only for the heap and the globals, and is told of no other address. What lies in a stack
//     belongs to one goroutine.
//   - A context is used by one thread at a time: by its goroutine's or, while that waits in a channel's queue, by the
//     one that has claimed it.
//   - The runtime's own goroutines and a thread's stand-ins have no context, and nothing that they do is recorded.
//
// The runtime is not instrumented, so its locks and atomics order nothing. Where the program's values pass through it
// from one goroutine to another, it must say so.

const raceEnabled = true

// raceHeapOffset moves the heap to where the detector expects it.
const raceHeapOffset = 1 << 38

// raceLargestHeap is as far as the detector's range of addresses goes from there.
const raceLargestHeap = 128 << 30

// raceState is the detector's part of a goroutine.
type raceState struct {
	context  uintptr
	depth    uintptr // calls that the detector has been told of, and that have not returned
	ignoring int     // calls of RaceDisable that have not been undone

	callbacksSeen uint64 // by the goroutine that runs finalizers or cleanups
}

// raceThread is the detector's part of a thread.
type raceThread struct {
	allocator uintptr
}

// raceTokens are addresses to release and acquire, for what has none of its own.
var raceTokens struct{ callsOfC, labels, settings byte }

// raceHeapSize is how much of the heap has shadow memory.
var raceHeapSize uintptr

// tsanCall calls one of the detector's functions, on the C stack.
//
//go:noescape
func tsanCall(function func(), a, b, c, d uintptr)

// tsanCallback is how the detector asks for the thread's allocator, and for the names of addresses.
func tsanCallback()

func isShadowed(address uintptr) bool
func shadowedGlobals() (start, end uintptr)

func addressOf[T any](p *T) uintptr { return uintptr(unsafe.Pointer(p)) }

// raceSetUp comes before the heap is mapped. The detector takes the first range that it is given for the globals.
func raceSetUp() {
	var first uintptr
	tsanCall(tsanInit, addressOf(&first), addressOf(&firstThread.race.allocator), codeOf(tsanCallback), 0)
	start, end := shadowedGlobals()
	start &^= largestSystemPage - 1
	tsanCall(tsanMapShadow, start, alignUp(end, largestSystemPage)-start, 0, 0)
}

// raceFinish prints the number of races, and ends the program with the status that GORACE asks for.
func raceFinish() {
	// The detector first lets other goroutines run on for a while, and one of them may end the program too.
	semacquire(&raceMayFinish, false, waitSemaphore)
	callCAt(codeOf(tsanFinish), nil)
}

var raceMayFinish uint32 = 1

func raceJoinThread(t *thread)  { tsanCall(tsanCreateAllocator, addressOf(&t.race.allocator), 0, 0, 0) }
func raceLeaveThread(t *thread) { tsanCall(tsanDestroyAllocator, t.race.allocator, 0, 0, 0) }

// raceCoverHeap follows each growth of the heap, to so many bytes.
func raceCoverHeap(size uintptr) {
	if size > raceLargestHeap {
		fatal("out of memory: under -race the heap holds at most 128 GB")
	}
	tsanCall(tsanMapShadow, heapStart+raceHeapSize, size-raceHeapSize, 0, 0)
	raceHeapSize = size
}

// raceForget erases what dead objects have left in the detector, before their places are used again. That is done for a
// whole run of places, so allocating an object costs nothing more.
func raceForget(address, size uintptr) {
	tsanCall(tsanFree, address, size, 0, 0)
	tsanCall(tsanMalloc, 0, 0, address, size)
}

// newRaceState orders what the new context does after all that its parent, if it has one, has done.
func newRaceState(parent, pc uintptr) (state raceState) {
	tsanCall(tsanStart, parent, addressOf(&state.context), pc, 0)
	return state
}

func raceStart(child *g) {
	child.race = newRaceState(getg().race.context, max(child.createdAt, codeOf(goexit)+1))
}

func raceEnd(gp *g) {
	if gp.bubble != nil {
		raceRelease(unsafe.Pointer(gp.bubble))
	}
	if context := gp.race.context; context != 0 {
		gp.race = raceState{}
		tsanCall(tsanEnd, context, 0, 0, 0)
	}
}

// raceNoteDepth keeps the depth in a word that a checkpoint on amd64 has no use for.
func raceNoteDepth(frame *deferFrame) {
	frame.registers[len(frame.registers)-1] = getg().race.depth
}

// raceUnwindTo ends the calls that a recovery abandons.
func raceUnwindTo(frame *deferFrame) {
	for getg().race.depth > frame.registers[len(frame.registers)-1] {
		raceExit()
	}
}

// raceSynchronize acquires or releases an address for a goroutine, which is the running one or one that it has claimed.
//
//go:nosplit
func raceSynchronize(function func(), gp *g, p unsafe.Pointer) {
	if gp.race.context != 0 && getg().race.ignoring == 0 && isShadowed(uintptr(p)) {
		tsanCall(function, gp.race.context, uintptr(p), 0, 0)
	}
}

// raceRelease orders all that the goroutine has done before whatever follows a later raceAcquire of the same address.
func raceRelease(p unsafe.Pointer) { raceSynchronize(tsanReleaseMerge, getg(), p) }
func raceAcquire(p unsafe.Pointer) { raceSynchronize(tsanAcquire, getg(), p) }

// A codeQuestion asks for the function and the line of an address. Its layout is the detector's.
type codeQuestion struct {
	pc             uintptr // changed to that of the caller, if the function was inlined
	function, file uintptr // C strings
	line, offset   uintptr
	isAnswered     uintptr
}

// raceDescribeCode runs on the C stack, as the thread's scheduler.
func raceDescribeCode(question *codeQuestion) {
	p := placeOf(question.pc)
	for p.isKnown() && p.isInlined() && p.isWrapper() {
		p = p.caller()
	}
	question.isAnswered = 1
	if !p.isKnown() {
		return
	}
	source := p.record.source(p.scope.source)
	question.function, question.file, question.line = source.name.address(), source.file.address(), uintptr(p.line)
	question.offset = question.pc%inlineStep - p.record.entry()
	if p.isInlined() {
		question.pc = p.pcOfInlining()&^(inlineStep-1) | question.pc%inlineStep
	}
}
