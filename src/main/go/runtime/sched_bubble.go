//go:build !ugoc_minimal

package runtime

import (
	"internal/runtime/atomic"
	"internal/runtime/sys"
	"unsafe"
)

// bubble is a group of goroutines with a clock of its own, for package testing/synctest. Whenever all of them
// are durably blocked, the goroutine that made the bubble wakes up and decides what happens next.
type bubble struct {
	id     uint64
	now    atomic.Int64
	timers timerQueue

	lock       mutex
	members    int // goroutines
	active     int // those that are not durably blocked, and holds from outside
	root       *g
	rootAsleep bool
	main       *g // runs the bubble's function; nil once that has ended
	waiter     *g // in synctest.Wait
}

var lastBubbleID atomic.Uint64

// bubbleEpoch is midnight UTC on 1 January 2000.
const bubbleEpoch = 946_684_800 * second

func (b *bubble) admit(gp *g) {
	gp.bubble = b
	lock(&b.lock)
	b.members++
	b.active++
	unlock(&b.lock)
}

func (b *bubble) dismiss(gp *g) {
	gp.bubble = nil
	lock(&b.lock)
	b.members--
	if b.main == gp {
		b.main = nil
	}
	unlock(&b.lock)
	b.noteBlocked()
}

func (b *bubble) noteUnblocked() {
	lock(&b.lock)
	b.active++
	unlock(&b.lock)
}

func (b *bubble) noteBlocked() {
	lock(&b.lock)
	b.active--
	wake := b.active == 0 && b.rootAsleep
	if wake {
		b.rootAsleep = false
	}
	unlock(&b.lock)
	if wake {
		ready(b.root)
	}
}

// bubbleDeadlock is the value of the panic when a bubble ends with goroutines left.
type bubbleDeadlock struct {
	reason string
}

func (e bubbleDeadlock) Error() string {
	return e.reason
}

//go:linkname runBubble internal/synctest.Run
func runBubble(f func()) {
	if asyncTimerChannels.Load() {
		panic("synctest.Run not supported with asynctimerchan!=0")
	}
	gp := getg()
	if gp.bubble != nil {
		panic("synctest.Run called from within a synctest bubble")
	}
	b := &bubble{id: lastBubbleID.Add(1), root: gp}
	b.now.Store(bubbleEpoch)
	b.admit(gp)
	b.main = newGoroutine(f, sys.GetCallerPC(), false)
	start(b.main)
	for b.advance() {
	}
	if raceEnabled {
		raceAcquire(unsafe.Pointer(b))
	}
	gp.bubble = nil
	switch {
	case b.main != nil:
		panic(bubbleDeadlock{"deadlock: all goroutines in bubble are blocked"})
	case b.members > 1:
		panic(bubbleDeadlock{"deadlock: main bubble goroutine has exited but blocked goroutines remain"})
	}
}

// advance waits until the bubble is idle, and sets something in motion. It reports false if nothing can be.
func (b *bubble) advance() bool {
	lock(&b.lock)
	b.rootAsleep = true
	park(&b.lock, waitBubbleRun)

	if b.fireTimers() {
		return true
	}
	if waiter := b.waiter; waiter != nil {
		b.waiter = nil
		ready(waiter)
		return true
	}
	lock(&b.timers.lock)
	var next int64
	if len(b.timers.heap) > 0 {
		next = b.timers.heap[0].when
	}
	unlock(&b.timers.lock)
	if next == 0 || b.main == nil {
		return false
	}
	b.now.Store(next)
	return b.fireTimers()
}

func (b *bubble) fireTimers() (fired bool) {
	lock(&b.timers.lock)
	for len(b.timers.heap) > 0 && b.timers.fireFirst(b.now.Load()) {
		fired = true
	}
	unlock(&b.timers.lock)
	return fired
}

//go:linkname awaitIdleBubble internal/synctest.Wait
func awaitIdleBubble() {
	gp := getg()
	b := gp.bubble
	if b == nil {
		panic("goroutine is not in a bubble")
	}
	lock(&b.lock)
	if b.waiter != nil {
		unlock(&b.lock)
		panic("wait already in progress")
	}
	b.waiter = gp
	park(&b.lock, waitBubbleIdle)
	if raceEnabled {
		raceAcquire(unsafe.Pointer(b))
	}
}

//go:linkname isInBubble internal/synctest.IsInBubble
func isInBubble() bool {
	return getg().bubble != nil
}

// holdBubble keeps the caller's bubble, if any, from becoming idle until releaseBubble.
//
//go:linkname holdBubble internal/synctest.acquire
func holdBubble() any {
	b := getg().bubble
	if b == nil {
		return nil
	}
	b.noteUnblocked()
	return b
}

//go:linkname releaseBubble internal/synctest.release
func releaseBubble(held any) {
	held.(*bubble).noteBlocked()
}

// visitBubble runs f in a bubble, in the place of the hold on it.
//
//go:linkname visitBubble internal/synctest.inBubble
func visitBubble(held any, f func()) {
	gp := getg()
	if gp.bubble != nil {
		panic("goroutine is already bubbled")
	}
	gp.bubble = held.(*bubble)
	defer func() { gp.bubble = nil }()
	f()
}

// associate ties an object to the caller's bubble unless it belongs to another. It returns a synctest.Association.
//
//go:linkname associate internal/synctest.associate
func associate(p unsafe.Pointer) int {
	const currentBubble, otherBubble = 1, 2
	id := getg().bubble.id
	a := attachmentOf(p, attachedBubble)
	if a == nil {
		a = attach(p, &attachment{kind: attachedBubble, id: id})
	}
	if a.id != id {
		return otherBubble
	}
	return currentBubble
}

//go:linkname disassociate internal/synctest.disassociate
func disassociate(p unsafe.Pointer) {
	detach(uintptr(p), attachedBubble, 0)
}

//go:linkname isAssociated internal/synctest.isAssociated
func isAssociated(p unsafe.Pointer) bool {
	b, a := getg().bubble, attachmentOf(p, attachedBubble)
	return b != nil && a != nil && a.id == b.id
}
