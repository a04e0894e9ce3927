//go:build !ugoc_minimal

package runtime

import (
	"internal/runtime/atomic"
	"unsafe"
)

// The work of a round, and how markers share it. They claim roots a few at a time, and pass objects on in blocks.
//
// The goroutine that has stopped the world starts alone, since waking a thread takes longer than most young collections.
// Once it has seen that there is much to do, it summons idle threads.

var marking struct {
	round uint64 // changes only while the world is stopped; every switch of goroutines reads it
	_     [64]byte

	lock   mutex
	active atomic.Int32   // markers that may have work of their own
	hungry atomic.Bool    // a marker has found no work
	blocks atomic.Uintptr // a list of markBlocks with work
	unused *markBlock

	// The roots that nobody has claimed.
	hasRoots      atomic.Bool
	ran           *g
	goroutines    []*g
	nextGlobal    uintptr
	dirty         dirtyCards
	nextGroup     uintptr
	groupsEnd     uintptr
	attached      pageSet
	nextAttached  pageNumber
	attachedLimit pageNumber

	isAfresh bool // nothing was marked when the round began, so what was written before does not matter
	inPause  bool
	open     atomic.Bool // summoned threads may join
	deadline atomic.Int64

	// Since the collection began, in bytes.
	work       atomic.Uintptr
	stackBytes atomic.Uintptr
}

type markBlock struct {
	_     permanent
	next  *markBlock
	count uintptr
	items [markStackSize / 2]markItem
}

const (
	checkInInterval = 256     // objects scanned between looks at the clock and at other markers
	summonThreshold = 8 << 10 // objects scanned before help is worth its cost
	goroutineBatch  = 8       // stacks that a marker claims at a time
	maxMarkers      = 32
)

func markerCount() int {
	return min(int(processors.inUse.Load()), cpuCount, maxMarkers)
}

// beginRound needs the world stopped, and the last round over.
func beginRound() {
	marking.ran = gatherRunGoroutines()
	marking.nextGlobal = globals.end
	marking.attached = changedPages
	if collector.pauses == 1 {
		marking.stackBytes.Store(0)
	}
	if marking.isAfresh = collector.pauses == 1 && !collector.young; marking.isAfresh {
		marking.goroutines, marking.nextGlobal, marking.attached = goroutines.all, 0, attachedPages
	}
	marking.nextAttached, marking.attachedLimit = heap.firstPage, heap.usedPages
	for _, root := range globals.exposed {
		noteLongRange(root.address, root.words*wordSize)
	}
	marking.dirty, cards.dirty = cards.dirty, marking.dirty
	marking.nextGroup, marking.groupsEnd = 0, (cards.mask+1)>>cardGroupShift
	marking.hasRoots.Store(true)
	marking.round++
}

func hasMarkingWork() bool {
	return marking.hasRoots.Load() || marking.blocks.Load() != 0
}

func isRoundOver() bool {
	lock(&marking.lock)
	isOver := marking.active.Load() == 0 && !hasMarkingWork()
	unlock(&marking.lock)
	return isOver
}

func openPause(deadline int64) {
	marking.deadline.Store(deadline)
	getg().thread.ownMarker().scanned = 0
}

// leadRound marks while the world is stopped. It reports whether the round was over by the deadline.
func (m *marker) leadRound() (isOver bool) {
	marking.inPause, m.alone = true, true
	for attempt := 0; !isRoundOver() && nanotime() < marking.deadline.Load(); attempt++ {
		if m.join() {
			m.markWhileAble()
			attempt = 0
		} else {
			backOff(attempt)
		}
	}
	lock(&marking.lock)
	marking.open.Store(false)
	unlock(&marking.lock)
	for attempt := 0; marking.active.Load() != 0; attempt++ {
		backOff(attempt)
	}
	marking.inPause, m.alone = false, false
	return isRoundOver()
}

func (m *marker) summonHelpers() {
	m.alone = false
	marking.open.Store(true)
	for range markerCount() - 1 {
		lock(&scheduler.lock)
		employThread(nil, taskMark)
	}
}

// helpMark is a summoned thread's task. The pause may be over by the time it wakes.
func (t *thread) helpMark() {
	m := t.ownMarker()
	m.isSummoned = true
	for attempt := 0; marking.open.Load() && nanotime() < marking.deadline.Load(); attempt++ {
		if m.join() {
			m.markWhileAble()
			attempt = 0
		} else {
			backOff(attempt)
		}
	}
	m.isSummoned = false
}

// markBeside marks while the program runs, and reports whether there was any work.
func (m *marker) markBeside(deadline int64) bool {
	if !m.join() {
		return false
	}
	m.deadline = deadline
	m.markWhileAble()
	return true
}

// join counts the marker as active, if there is work for it.
func (m *marker) join() (joined bool) {
	if hasMarkingWork() {
		lock(&marking.lock)
		if joined = !m.isSummoned || marking.open.Load(); joined {
			marking.active.Add(1)
		}
		unlock(&marking.lock)
	} else if !marking.hungry.Load() {
		marking.hungry.Store(true)
	}
	return joined
}

// markWhileAble follows join, and leaves the marker without work and not active.
func (m *marker) markWhileAble() {
	m.young, m.credit = collector.young, checkInInterval
	// The stacks that have run come first. They would soon run again, and be passed over once more.
	inTime := true
	for inTime && m.scanRunStacks() {
		inTime = m.checkIn()
	}
	for inTime && m.drain() && (m.takeBlock() || m.scanSomeRoots()) {
		inTime = m.credit > 0 || m.checkIn()
	}
	for m.followEdges(); m.depth > 0; {
		m.share(min(m.depth, markStackSize/2))
	}
	marking.work.Add(m.work)
	m.work = 0
	lock(&marking.lock)
	marking.active.Add(-1)
	unlock(&marking.lock)
}

// checkIn looks after the other markers, and reports whether this one may go on.
//
//go:noinline
func (m *marker) checkIn() bool {
	m.scanned += checkInInterval - m.credit
	m.credit = checkInInterval
	switch {
	case m.alone:
		if m.scanned >= summonThreshold && markerCount() > 1 && (m.depth > 1 || hasMarkingWork()) {
			m.summonHelpers()
		}
	case m.depth > 1 && marking.hungry.Load():
		m.share(m.depth / 2)
	}
	if marking.inPause {
		return nanotime() < marking.deadline.Load()
	}
	return nanotime() < m.deadline && !scheduler.stopping.Load()
}

func (m *marker) scanRunStacks() bool {
	var batch [goroutineBatch]*g
	count := 0
	lock(&marking.lock)
	for ; count < len(batch) && marking.ran != nil; count++ {
		batch[count] = marking.ran
		marking.ran = marking.ran.scan.nextToScan[(marking.round-1)%2]
	}
	unlock(&marking.lock)
	for _, gp := range batch[:count] {
		m.scanIfStill(gp, true)
	}
	m.credit -= 32 * count
	return count > 0
}

// scanSomeRoots reports false once all have been claimed.
func (m *marker) scanSomeRoots() bool {
	if !marking.hasRoots.Load() {
		return false
	}
	lock(&marking.lock)
	if roots := rootsFrom(marking.nextGlobal); marking.nextGlobal < globals.end && len(roots) > 0 {
		from := max(marking.nextGlobal, roots[0].address)
		marking.nextGlobal = from + globalStep
		unlock(&marking.lock)
		m.scanGlobals(from, from+globalStep)
		return true
	}
	marking.nextGlobal = globals.end
	if batch := marking.goroutines[:min(len(marking.goroutines), goroutineBatch)]; len(batch) > 0 {
		marking.goroutines = marking.goroutines[len(batch):]
		unlock(&marking.lock)
		for _, gp := range batch {
			m.scanIfStill(gp, false)
		}
		m.credit -= 32 * len(batch)
		return true
	}
	marking.goroutines = nil
	if group := marking.dirty.nextDirtyGroup(marking.nextGroup, marking.groupsEnd); group < marking.groupsEnd {
		marking.nextGroup = group + 1
		unlock(&marking.lock)
		m.cleanCards(marking.dirty, group)
		return true
	}
	marking.nextGroup = marking.groupsEnd
	if n := marking.attached.find(marking.nextAttached, marking.attachedLimit, true); n < marking.attachedLimit {
		marking.nextAttached = n + 1
		unlock(&marking.lock)
		m.scanAttachments(n)
		return true
	}
	marking.nextAttached = marking.attachedLimit
	marking.hasRoots.Store(marking.ran != nil)
	unlock(&marking.lock)
	return false
}

// share gives away the bottom of the stack, which tends to lead to the most objects.
//
//go:noinline
func (m *marker) share(count uintptr) {
	lock(&marking.lock)
	block := marking.unused
	if block == nil {
		block = (*markBlock)(persistentAlloc(unsafe.Sizeof(markBlock{})))
	}
	marking.unused = block.next
	block.count = uintptr(copy(block.items[:], m.stack[:count]))
	block.next = (*markBlock)(unsafe.Pointer(marking.blocks.Load()))
	marking.blocks.Store(uintptr(unsafe.Pointer(block)))
	marking.hungry.Store(false)
	unlock(&marking.lock)
	m.depth = uintptr(copy(m.stack[:], m.stack[count:m.depth]))
}

// takeBlock refills an empty stack, if there is a block.
func (m *marker) takeBlock() bool {
	if marking.blocks.Load() == 0 {
		return false
	}
	lock(&marking.lock)
	block := (*markBlock)(unsafe.Pointer(marking.blocks.Load()))
	if block != nil {
		marking.blocks.Store(uintptr(unsafe.Pointer(block.next)))
		m.depth = uintptr(copy(m.stack[:], block.items[:block.count]))
		block.next, marking.unused = marking.unused, block
	}
	unlock(&marking.lock)
	return block != nil
}
