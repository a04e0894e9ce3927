//go:build !ugoc_minimal

package runtime

import (
	"internal/runtime/atomic"
	"unsafe"
)

// What packages sync, internal/sync, sync/atomic and internal/poll ask of the scheduler.

//go:linkname syncAcquire sync.runtime_Semacquire
func syncAcquire(address *uint32) { semacquire(address, false, waitSemaphore) }

//go:linkname pollAcquire internal/poll.runtime_Semacquire
func pollAcquire(address *uint32) { semacquire(address, false, waitSemaphore) }

//go:linkname mutexAcquire internal/sync.runtime_SemacquireMutex
func mutexAcquire(address *uint32, atFront bool, _ int) { awaitLock(address, atFront, waitMutex) }

//go:linkname readLockAcquire sync.runtime_SemacquireRWMutexR
func readLockAcquire(address *uint32, atFront bool, _ int) {
	awaitLock(address, atFront, waitReadLock)
}

//go:linkname writeLockAcquire sync.runtime_SemacquireRWMutex
func writeLockAcquire(address *uint32, atFront bool, _ int) {
	awaitLock(address, atFront, waitWriteLock)
}

func awaitLock(address *uint32, atFront bool, reason waitReason) {
	isCounted := noteLock(address, lockAwaited)
	semacquire(address, atFront, reason)
	if isCounted {
		noteLock(address, lockObtained)
	}
}

func passLockOn(address *uint32, handOver bool) {
	noteLock(address, lockReleased)
	semrelease(address, handOver)
}

//go:linkname groupAcquire sync.runtime_SemacquireWaitGroup
func groupAcquire(address *uint32, inBubble bool) {
	reason := waitGroup
	if inBubble {
		reason = waitBubbleGroup
	}
	semacquire(address, false, reason)
}

//go:linkname syncRelease sync.runtime_Semrelease
func syncRelease(address *uint32, handOver bool, _ int) { passLockOn(address, handOver) }

//go:linkname mutexRelease internal/sync.runtime_Semrelease
func mutexRelease(address *uint32, handOver bool, _ int) { passLockOn(address, handOver) }

//go:linkname pollRelease internal/poll.runtime_Semrelease
func pollRelease(address *uint32) { semrelease(address, false) }

// mutexMaySpin allows a few rounds, if the holder can be running and this processor has nothing better to do.
//
//go:linkname mutexMaySpin internal/sync.runtime_canSpin
func mutexMaySpin(round int) bool {
	busy := processors.inUse.Load() - scheduler.idleCount.Load() - scheduler.searching.Load()
	return round < 4 && cpuCount > 1 && busy > 1 && !getg().processor.hasWork()
}

//go:linkname mutexSpin internal/sync.runtime_doSpin
func mutexSpin() {
	for range 24 {
		spinHint()
	}
}

//go:linkname mutexClock internal/sync.runtime_nanotime
func mutexClock() int64 { return nanotime() }

//go:linkname syncThrow sync.throw
func syncThrow(message string) { throw(message) }

//go:linkname syncFatal sync.fatal
func syncFatal(message string) { fatal(message) }

//go:linkname mutexThrow internal/sync.throw
func mutexThrow(message string) { throw(message) }

//go:linkname mutexFatal internal/sync.fatal
func mutexFatal(message string) { fatal(message) }

//go:linkname poolPin sync.runtime_procPin
//go:nosplit
//ugoc:inline
func poolPin() int { return acquirem().processor.id }

//go:linkname poolUnpin sync.runtime_procUnpin
//go:nosplit
//ugoc:inline
func poolUnpin() { releasem(getg()) }

//go:linkname valuePin sync/atomic.runtime_procPin
//go:nosplit
func valuePin() int { return acquirem().processor.id }

//go:linkname valueUnpin sync/atomic.runtime_procUnpin
//go:nosplit
func valueUnpin() { releasem(getg()) }

// notifyList is the queue of a sync.Cond, with the layout that package sync declares. A waiter draws
// a ticket while it holds the program's lock and sleeps later, so its notification may come in between.
type notifyList struct {
	drawn       atomic.Uint32 // the next ticket
	notified    atomic.Uint32 // tickets before this one have been notified
	lock        mutex
	first, last *ticketHolder
}

type ticketHolder struct {
	goroutine      *g
	ticket         uint32
	next, previous *ticketHolder // the first holder's previous is stale
}

//go:linkname checkNotifyList sync.runtime_notifyListCheck
func checkNotifyList(size uintptr) {
	if size != unsafe.Sizeof(notifyList{}) {
		throw("bad notifyList size")
	}
}

//go:linkname drawTicket sync.runtime_notifyListAdd
func drawTicket(list *notifyList) uint32 {
	return list.drawn.Add(1) - 1
}

// isBefore compares tickets, which wrap around.
func isBefore(a, b uint32) bool {
	return int32(a-b) < 0
}

//go:linkname awaitTicket sync.runtime_notifyListWait
func awaitTicket(list *notifyList, ticket uint32) {
	lock(&list.lock)
	if isBefore(ticket, list.notified.Load()) {
		unlock(&list.lock)
		return
	}
	// The list is in ticket order. Holders arrive nearly in that order, so the search starts at the end.
	self := ticketHolder{goroutine: getg(), ticket: ticket}
	holder := unescaped(&self)
	if list.first == nil || isBefore(ticket, list.first.ticket) {
		holder.next, list.first = list.first, holder
	} else {
		before := list.last
		for isBefore(ticket, before.ticket) {
			before = before.previous
		}
		holder.next, holder.previous, before.next = before.next, before, holder
	}
	if holder.next == nil {
		list.last = holder
	} else {
		holder.next.previous = holder
	}
	park(&list.lock, waitCondition)
}

//go:linkname notifyOne sync.runtime_notifyListNotifyOne
func notifyOne(list *notifyList) { list.notify(1) }

//go:linkname notifyAll sync.runtime_notifyListNotifyAll
func notifyAll(list *notifyList) { list.notify(^uint32(0)) }

// notify notifies up to count of the oldest tickets.
func (list *notifyList) notify(count uint32) {
	if list.drawn.Load() == list.notified.Load() {
		return
	}
	var woken goroutineQueue
	lock(&list.lock)
	notified := list.notified.Load()
	notified += min(count, list.drawn.Load()-notified)
	list.notified.Store(notified)
	for ; list.first != nil && isBefore(list.first.ticket, notified); list.first = list.first.next {
		woken.push(list.first.goroutine)
	}
	unlock(&list.lock)
	for !woken.isEmpty() {
		readyFromSync(woken.pop())
	}
}
