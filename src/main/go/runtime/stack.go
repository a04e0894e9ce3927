//go:build !ugoc_minimal

package runtime

import (
	"internal/runtime/atomic"
	"unsafe"
)

// Stacks never move. A goroutine starts in a slot of address space, of which only the pages it touches cost memory.
// When a function finds too little room, morestack calls it on a much larger segment instead, and steps back when
// it returns. Segments grow so fast that a goroutine has at most a handful, and each is kept for the next time.
//
// No guard page lies below a segment. All that keeps a goroutine from its neighbour's stack is that whatever runs below
// the limit, or with checks off, fits in stackReserve: docs/abi.md shares that out. While the stack pointer is outside
// the goroutine's current segment, no signal preempts it.
//
// The maximum depth is approximate: it is never less than a slot, and a goroutine learns that another has changed it
// only when it changes segments. A call that crosses the limit pays for morestack each time that it is made.

// stackSegment is one piece of a goroutine's stack.
type stackSegment struct {
	low, high uintptr
	limit     uintptr // for stack checks

	previous, next *stackSegment
	previousSP     uintptr // the lowest address in use in the previous segment
	usedBefore     uintptr // bytes in use in all previous segments
}

const (
	// stackSlotSize is no power of two, so that the tops of stacks fall into different sets of the TLB.
	stackSlotSize = 260 << 10
	slotsPerMap   = 64

	mainStackSize = 64 << 20
	segmentGrowth = 32
	segmentCap    = 1 << 30

	// stackReserve lies below the limit, for functions without a check, morestack and a signal's frame.
	stackReserve = 48 << 10
)

var stacks struct {
	maximum  atomic.Uintptr // of one goroutine's depth; 0 for the default
	reserved atomic.Uintptr // bytes of segments other than slots
	grown    atomic.Bool    // a segment was added since stacks were last trimmed

	nextSlot, slotsEnd uintptr // guarded by the lock of goroutines
}

// morestack is entered by a failed stack check, and is not callable from Go.
func morestack()

func maxStackDepth() uintptr {
	if maximum := stacks.maximum.Load(); maximum != 0 {
		return maximum
	}
	return 1_000_000_000
}

//go:linkname setMaxStack runtime/debug.setMaxStack
func setMaxStack(bytes int) int {
	previous := maxStackDepth()
	stacks.maximum.Store(uintptr(max(bytes, 1)))
	// Other goroutines notice when they next change segments.
	gp := acquirem()
	gp.useSegment(gp.segment)
	setCheckedLimit(gp, gp.stackLimit)
	releasem(gp)
	return int(previous)
}

// mayBeOnStack is false for the heap and for the executable's own data.
func mayBeOnStack(address uintptr) bool {
	return address >= 1<<31 && !isInHeap(address)
}

func takeStackSlot() stackSegment {
	if stacks.nextSlot == stacks.slotsEnd {
		stacks.nextSlot = mapStackMemory(slotsPerMap * stackSlotSize)
		stacks.slotsEnd = stacks.nextSlot + slotsPerMap*stackSlotSize
	}
	low := stacks.nextSlot
	stacks.nextSlot += stackSlotSize
	return stackSegment{low: low, high: low + stackSlotSize}
}

func mapSegment(size uintptr) stackSegment {
	low := mapStackMemory(size)
	stacks.reserved.Add(size)
	if shallow := uintptr(4 << 20); size > 4*shallow {
		advise(low, size-shallow, adviseHugePages) // a stack that gets this deep is likely to go on
	}
	return stackSegment{low: low, high: low + size}
}

// useSegment makes a segment current, with a limit that also enforces the maximum depth.
//
//go:nosplit
func (gp *g) useSegment(segment *stackSegment) {
	allowed := max(maxStackDepth(), stackSlotSize)
	allowed -= min(allowed, segment.usedBefore)
	segment.limit = segment.high - min(segment.high-segment.low-stackReserve, allowed)
	gp.segment = segment
	gp.stackLimit = segment.limit
}

// handleStackCheck is the Go half of morestack, whose frame is at sp.
// It returns the stack pointer with which to call the function, or 0 to call it where it is.
//
//ugoc:section ugoc_uninterrupted
//go:nosplit
func handleStackCheck(function, sp uintptr) (newSP uintptr) {
	gp := getg()
	gp.locks++
	compilerBarrier()
	setCheckedLimit(gp, 0)
	if gp.captured.sp == 0 {
		// What follows runs in the reserve, with checks off.
		limit := gp.stackLimit
		gp.stackLimit = 0
		frameSize := uintptr(*(*uint32)(unsafe.Pointer(function - 16)))
		switch {
		case limit != 0 && sp <= limit+frameSize:
			segment := gp.nextSegment(sp, frameSize)
			gp.useSegment(segment)
			newSP, limit = segment.high, segment.limit
		case gp.locks > 1:
			gp.yieldOwed = true
		case gp.processor.preempt.Load():
			yield(gp)
		}
		gp.stackLimit = limit
		setCheckedLimit(gp, limit)
	}
	compilerBarrier()
	gp.locks--
	return newSP
}

// nextSegment returns a segment with room for a frame, to follow the current one, which is in use down to sp.
//
//go:noinline
func (gp *g) nextSegment(sp, frameSize uintptr) *stackSegment {
	current := gp.segment
	used := current.usedBefore + current.high - sp
	needed := frameSize + 4<<10
	if used+needed > max(maxStackDepth(), stackSlotSize) {
		print("runtime: goroutine stack exceeds ", maxStackDepth(), "-byte limit\n")
		fatal("stack overflow")
	}
	needed += stackReserve
	if spare := current.next; spare != nil && spare.high-spare.low < needed {
		current.unmapFollowing()
	}
	if current.next == nil {
		size := max(min((current.high-current.low)*segmentGrowth, segmentCap), 2*needed)
		mapped := mapSegment(alignUp(size, largestSystemPage))
		// The description of a segment lies at its top.
		mapped.high -= segmentHeaderSize
		mapped.previous = current
		current.next = (*stackSegment)(unsafe.Pointer(mapped.high))
		*current.next = mapped
		stacks.grown.Store(true)
	}
	// The argument registers that morestack has saved below sp are loaded again before it leaves this segment.
	current.next.previousSP = sp
	current.next.usedBefore = used
	return current.next
}

const segmentHeaderSize = (unsafe.Sizeof(stackSegment{}) + 15) &^ 15

// leaveSegment is called by morestack when it is back on the previous segment.
//
//ugoc:section ugoc_uninterrupted
//go:nosplit
func leaveSegment() {
	gp := getg()
	gp.segment = gp.segment.previous
	gp.stackLimit = gp.segment.limit
	setCheckedLimit(gp, gp.stackLimit)
}

// unwindStackTo prepares for a jump to an outer frame, which must follow without any stack check.
// A signal does not preempt in between, because the stack pointer is outside the current segment.
//
//ugoc:section ugoc_uninterrupted
//go:nosplit
func unwindStackTo(sp uintptr) {
	gp := getg()
	segment := gp.segment
	for sp < segment.low || sp > segment.high {
		segment = segment.previous
	}
	if segment != gp.segment {
		gp.segment = segment
		gp.stackLimit = segment.limit
		setCheckedLimit(gp, gp.stackLimit)
	}
}

func (segment *stackSegment) unmapFollowing() {
	next := segment.next
	segment.next = nil
	for next != nil {
		low, size := next.low, next.high+segmentHeaderSize-next.low
		next = next.next
		unmapMemory(low, size)
		stacks.reserved.Add(-size)
	}
}

// stoppedSP returns the lowest address in use on the stack of a goroutine, while the world is stopped.
func (gp *g) stoppedSP() uintptr {
	if gp.captured.sp != 0 {
		return gp.captured.sp
	}
	return gp.savedSP.Load()
}

// trimStacks gives back the memory that deep calls have left behind. The world must be stopped.
func trimStacks() {
	const margin = 1 << 20 // also covers the frames of a goroutine that runs with a captured stack
	stacks.grown.Store(false)
	collector.lastTrim = nanotime()
	for _, gp := range goroutines.all {
		if gp.state == stateFinished {
			continue
		}
		gp.segment.unmapFollowing()
		if sp := gp.stoppedSP(); sp > gp.segment.low+margin {
			releaseMemory(gp.segment.low, sp-margin)
		}
	}
}

// releaseSpareStacks gives back the stack pages of up to count finished goroutines, and returns of how many.
func releaseSpareStacks(count int32) int32 {
	var batch goroutineQueue
	lock(&goroutines.lock)
	goroutines.spare.moveTo(&batch, count)
	unlock(&goroutines.lock)
	count = batch.length
	for gp := batch.first; gp != nil; gp = gp.nextInQueue {
		releaseMemory(gp.firstSegment.low, gp.firstSegment.high)
	}
	lock(&goroutines.lock)
	batch.moveTo(&goroutines.released, count)
	unlock(&goroutines.lock)
	return count
}
