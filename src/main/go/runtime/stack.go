//go:build !ugoc_minimal

package runtime

import (
	"internal/runtime/atomic"
	"unsafe"
)

// Stacks never move. A goroutine gets a small segment, a slot, when it first runs. When a function finds too little
// room, morestack calls it on a larger segment instead, and steps back when it returns. Segments grow so fast that a
// goroutine has at most a handful. One that it has left stays linked as a spare, so that morestack can step across again
// in a few instructions, until the goroutine is switched out. Then others may have it: see stack_pool.go.
//
// No guard page lies below a segment. All that keeps a goroutine from its neighbour's stack is that whatever runs below
// the limit, or with checks off, fits in stackReserve: docs/abi.md shares that out. While the stack pointer is outside
// the goroutine's current segment, no signal preempts it.
//
// The maximum depth is approximate: it is never less than leastMaxStack, and a goroutine learns that another has
// changed it only when it takes a segment.

// stackSegment describes one piece of a goroutine's stack. It lies outside the heap, and outside that piece.
type stackSegment struct {
	_ permanent

	low, high uintptr
	limit     uintptr // for stack checks

	previous, next *stackSegment
	previousSP     uintptr // the lowest address in use in the previous segment
	usedBefore     uintptr // bytes in use in all previous segments

	class segmentClass
	worn  bool // it is a slot without an owner, and all of its pages may be resident
}

const (
	// stackReserve lies below the limit, for functions without a check, morestack and a signal's frame.
	stackReserve = 32 << 10

	leastMaxStack = 256 << 10
)

var maxStack atomic.Uintptr // of one goroutine's depth; 0 for the default

// morestack is entered by a failed stack check, and is not callable from Go.
func morestack()

func maxStackDepth() uintptr {
	if maximum := maxStack.Load(); maximum != 0 {
		return maximum
	}
	return 1_000_000_000
}

//go:linkname setMaxStack runtime/debug.setMaxStack
func setMaxStack(bytes int) int {
	previous := maxStackDepth()
	maxStack.Store(uintptr(max(bytes, 1)))
	gp := acquirem()
	gp.renewLimits()
	releasem(gp)
	return int(previous)
}

//go:noinline
func (gp *g) renewLimits() {
	for segment := gp.segment; segment != nil; segment = segment.previous {
		segment.setLimit()
	}
	gp.stackLimit = gp.segment.limit
	setCheckedLimit(gp, gp.stackLimit)
	gp.segment.dropFollowing(gp.processor)
}

// mayBeOnStack is false for the heap, and for the data of an executable at a fixed address.
func mayBeOnStack(address uintptr) bool {
	return (movable || address >= 1<<31) && !isInHeap(address)
}

// setLimit chooses a limit that also enforces the maximum depth.
//
//go:nosplit
func (segment *stackSegment) setLimit() {
	allowed := max(maxStackDepth(), leastMaxStack)
	allowed -= min(allowed, segment.usedBefore)
	segment.limit = segment.high - min(segment.high-segment.low-stackReserve, allowed)
}

// noStack is the segment of every goroutine that has not begun to run or has finished, so that those cost no stack.
// To whoever reads it, it shows firstFrame.
var (
	noStack    stackSegment
	firstFrame switchFrame // what switchStacks would have left, had it suspended a goroutine at its start
)

// enterGoroutine is where switchStacks returns to in a new goroutine. It continues in goexit.
func enterGoroutine()

func setUpStacks() {
	firstFrame.pc = codeOf(enterGoroutine)
	noStack.low = uintptr(unsafe.Pointer(&firstFrame))
	noStack.high = noStack.low + unsafe.Sizeof(firstFrame)
}

// beginStack gives a goroutine that is about to run its first segment.
func (gp *g) beginStack(segment *stackSegment) {
	segment.previous, segment.usedBefore = nil, 0
	segment.setLimit()
	gp.segment, gp.stackLimit, gp.checkedLimit = segment, segment.limit, segment.limit
	gp.wentDeep = segment.worn || segment.class != slotClass
	sp := segment.high - unsafe.Sizeof(firstFrame)
	*switchFrameAt(sp) = switchFrame{pc: firstFrame.pc}
	storeRelease(&gp.savedSP, sp)
}

// endStack takes all segments from a finished goroutine. The caller may still be on the first, if that is a slot.
func (gp *g) endStack(p *processor) {
	first := gp.segment
	for first.previous != nil {
		first = first.previous
	}
	first.worn = gp.wentDeep
	gp.segment, gp.wentDeep = &noStack, false
	first.dropFollowing(p)
	if first.class == slotClass {
		p.segments.keepSlot(first)
	} else {
		p.keepSegment(first)
	}
}

// turnChecksOff is for code that must stay on its segment, and fits in the reserve. The goroutine holds a lock count.
//
//go:nosplit
func (gp *g) turnChecksOff() {
	gp.stackLimit = 0
	setCheckedLimit(gp, 0)
}

// handleStackCheck is the Go half of morestack, whose frame is at sp. Unless there is a spare segment to step to, it is
// called for every failed check. It reports whether to call the function on the next segment, or else where it is.
//
//ugoc:section ugoc_uninterrupted
//go:nosplit
func handleStackCheck(function, sp uintptr) (onNext bool) {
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
			gp.addSegment(sp, frameSize)
			onNext = true
		case gp.locks > 1:
			gp.yieldOwed = true
		case gp.processor.preempt.Load():
			yieldOnRequest(gp)
		}
		gp.stackLimit = limit
		setCheckedLimit(gp, limit)
	}
	compilerBarrier()
	gp.locks--
	return onNext
}

// addSegment sees to it that a segment follows the current one, which is in use down to sp. If a spare one is too small
// for the frame, the function's check fails again there.
//
//go:noinline
func (gp *g) addSegment(sp, frameSize uintptr) {
	current := gp.segment
	used := current.usedBefore + current.high - sp
	needed := frameSize + 4<<10
	if used+needed > max(maxStackDepth(), leastMaxStack) {
		print("runtime: goroutine stack exceeds ", maxStackDepth(), "-byte limit\n")
		fatal("stack overflow")
	}
	if current.next != nil {
		return
	}
	class := min(current.class+1, largestUsualClass)
	for class.size() < needed+stackReserve {
		class++
	}
	next := gp.thread.processor.takeSegment(class)
	next.previous, next.usedBefore = current, used
	next.setLimit()
	current.next, gp.wentDeep = next, true
}

// dropFollowing gives spare segments to a processor, which may be nil.
//
//go:nosplit
func (segment *stackSegment) dropFollowing(p *processor) {
	next := segment.next
	segment.next = nil
	for next != nil {
		spare := next
		next, spare.next = spare.next, nil
		p.keepSegment(spare)
	}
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

// tryClaimStack keeps a goroutine that is switched out from running, until releaseStack. It fails if the goroutine
// runs, is in a system call, has finished or is claimed already. The caller must not be preempted meanwhile.
func (gp *g) tryClaimStack() bool {
	if !gp.stackClaim.CompareAndSwap(0, 1) {
		return false
	}
	if state := gp.state; (state == stateWaiting || state == stateRunnable) && gp.savedSP.Load() != 0 {
		return true
	}
	gp.releaseStack()
	return false
}

// claimStack waits for any other claim. Whether the goroutine is running is for the caller to know.
func (gp *g) claimStack() {
	for attempt := 0; !gp.stackClaim.CompareAndSwap(0, 1); attempt++ {
		backOff(attempt)
	}
}

func (gp *g) releaseStack() {
	gp.stackClaim.Store(0)
}

// markRunning comes before a goroutine is switched to. Its atomic instruction orders it with any claim, so either the
// claim sees the state, or this waits for the claim.
//
//go:nosplit
func (gp *g) markRunning() {
	gp.state = stateRunning
	for attempt := 0; !gp.stackClaim.CompareAndSwap(0, 0); attempt++ {
		backOff(attempt)
	}
	gp.idleRounds = 0
}
