//go:build !ugoc_minimal

package runtime

import (
	"internal/runtime/atomic"
	"unsafe"
)

// The goroutine that collects starts marking alone, since waking a thread takes longer than marking a small heap.
// Once it has seen that there is much to do, it summons idle threads. Work passes between markers in blocks.

var marking struct {
	lock   mutex
	blocks atomic.Uintptr // a list of markBlocks with work
	unused *markBlock

	open   atomic.Bool  // helpers may join
	busy   atomic.Int32 // markers that have work; the phase is over when none has and no block is left
	hungry atomic.Bool  // a marker waits for a block

	nextGoroutine atomic.Uintptr
	rootBytes     atomic.Uintptr
}

type markBlock struct {
	next  *markBlock
	count uintptr
	items [markStackSize / 2]markItem
}

const (
	sharingInterval = 64       // objects scanned between looks at whether others need work
	summonThreshold = 16 << 10 // objects scanned before help is worth its cost
	maxMarkers      = 32
)

func (m *marker) beginPhase() {
	m.alone = true
	marking.busy.Store(1)
}

// finishPhase marks until no marker has anything left.
func (m *marker) finishPhase() {
	m.work()
	lock(&marking.lock)
	marking.open.Store(false)
	unlock(&marking.lock)
}

func (m *marker) work() {
	for m.drain(); m.awaitBlock(); {
		m.drain()
	}
}

func markerCount() int {
	return min(int(processors.inUse.Load()), cpuCount, maxMarkers)
}

func (m *marker) summonHelpers() {
	if markerCount() == 1 {
		return
	}
	m.alone = false
	marking.open.Store(true)
	for range markerCount() - 1 {
		lock(&scheduler.lock)
		employThread(nil, taskMark)
	}
}

// helpMark is a summoned thread's task. The marking may be over by the time it wakes.
func (t *thread) helpMark() {
	m := t.ownMarker()
	m.alone = false
	lock(&marking.lock)
	wanted := marking.open.Load() && marking.busy.Load() > 0
	if wanted {
		marking.busy.Add(1)
	}
	unlock(&marking.lock)
	if wanted {
		m.scanGoroutines()
		m.work()
	}
}

//go:noinline
func (m *marker) considerSharing() {
	switch {
	case m.alone:
		if m.scanned >= summonThreshold && (m.depth > 1 || marking.blocks.Load() != 0) {
			m.summonHelpers()
		}
	case m.depth > 1 && marking.hungry.Load():
		m.shareOlderHalf()
	}
}

// shareOlderHalf gives away the bottom of the stack, which tends to lead to the most objects.
//
//go:noinline
func (m *marker) shareOlderHalf() {
	lock(&marking.lock)
	block := marking.unused
	if block == nil {
		block = (*markBlock)(persistentAlloc(unsafe.Sizeof(markBlock{})))
	}
	marking.unused = block.next
	shared := m.depth / 2
	block.count = uintptr(copy(block.items[:], m.stack[:shared]))
	block.next = (*markBlock)(unsafe.Pointer(marking.blocks.Load()))
	marking.blocks.Store(uintptr(unsafe.Pointer(block)))
	marking.hungry.Store(false)
	unlock(&marking.lock)
	m.depth = uintptr(copy(m.stack[:], m.stack[shared:m.depth]))
}

// awaitBlock refills an empty stack, or reports that the phase is over.
func (m *marker) awaitBlock() bool {
	lock(&marking.lock)
	marking.busy.Add(-1)
	// A helper that is slow to notice the end of one phase must not take part in the next unasked.
	for m.alone || marking.open.Load() {
		if block := (*markBlock)(unsafe.Pointer(marking.blocks.Load())); block != nil {
			marking.busy.Add(1)
			marking.blocks.Store(uintptr(unsafe.Pointer(block.next)))
			m.depth = uintptr(copy(m.stack[:], block.items[:block.count]))
			block.next, marking.unused = marking.unused, block
			unlock(&marking.lock)
			return true
		}
		if marking.busy.Load() == 0 {
			break
		}
		marking.hungry.Store(true)
		unlock(&marking.lock)
		for attempt := 0; marking.hungry.Load() && marking.busy.Load() != 0 && marking.open.Load(); attempt++ {
			backOff(attempt)
		}
		lock(&marking.lock)
	}
	unlock(&marking.lock)
	return false
}
