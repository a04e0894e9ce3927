//go:build !ugoc_minimal

package runtime

import (
	"internal/profilerecord"
	"internal/runtime/atomic"
	"unsafe"
)

// The block profile charges a wait to the goroutine that waited, and the mutex profile to the one that made it wait.
// Their entries count events and nanoseconds. An event that was sampled also stands for those that were not.

var blockProfile, mutexProfile struct {
	rate  atomic.Int64
	table stackTable
}

// SetBlockProfileRate makes the block profile record one wait for about each so many nanoseconds spent waiting.
// With 1 it records every wait, and with 0 or less none.
func SetBlockProfileRate(rate int) {
	if rate > 0 {
		hooks.goroutine = recordGoroutine
	}
	blockProfile.rate.Store(int64(rate))
}

// SetMutexProfileFraction makes the mutex profile record one in so many of the unlocks for which a goroutine waits,
// and none with 0. It returns the previous rate, which a negative one leaves as it is.
func SetMutexProfileFraction(rate int) int {
	if rate < 0 {
		return int(mutexProfile.rate.Load())
	}
	if rate > 0 {
		hooks.lock = recordLock
	}
	return int(mutexProfile.rate.Swap(int64(rate)))
}

func (reason waitReason) isForLock() bool {
	return reason == waitMutex || reason == waitReadLock || reason == waitWriteLock
}

// isForGoroutine is false of waits for time and for I/O.
func (reason waitReason) isForGoroutine() bool {
	switch reason {
	case waitReceive, waitSend, waitSelect, waitSemaphore, waitGroup, waitCondition,
		waitBubbleReceive, waitBubbleSend, waitBubbleSelect, waitBubbleGroup:
		return true
	}
	return reason.isForLock()
}

// recordGoroutine serves the block profile, and the metrics of waits for a lock and for a processor.
func recordGoroutine(gp *g, event goroutineEvent) {
	record := &gp.record
	switch event {
	case goroutineParks:
		record.parkedAt, record.readyAt = 0, 0
		if !gp.system && (blockProfile.rate.Load() > 0 && gp.reason.isForGoroutine() || timed.isOn && gp.reason.isForLock()) {
			record.parkedAt = nanotime()
		}
	case goroutineYields, goroutineWakes:
		if event == goroutineYields {
			record.parkedAt = 0
		}
		record.isTurnTimed = timed.isOn && record.turns%timedTurns == 0
		record.turns++
		if record.readyAt = 0; record.isTurnTimed || record.parkedAt != 0 {
			record.readyAt = nanotime()
		}
	case goroutineRuns:
		if record.readyAt != 0 {
			finishWait(gp, record)
		}
	}
}

//go:noinline
func finishWait(gp *g, record *goroutineRecord) {
	if record.isTurnTimed {
		runnableTiming.add(nanotime() - record.readyAt)
	}
	if waited := record.readyAt - record.parkedAt; record.parkedAt != 0 {
		if gp.reason.isForLock() {
			timed.lockWait.Add(waited)
		}
		blockevent(waited, 0)
	}
	record.parkedAt, record.readyAt = 0, 0
}

// blockevent records a wait of the calling goroutine. It has gc's name and signature, but needs no frames to skip.
//
//go:linkname blockevent
func blockevent(duration int64, _ int) {
	rate, count := blockProfile.rate.Load(), int64(1)
	if duration = max(duration, 1); rate <= 0 {
		return
	}
	if duration < rate {
		// Its chance is duration/rate, so it stands for rate/duration waits. Chance also decides how that is rounded.
		chance := int64(cheapRandom() % uint64(rate))
		if chance >= duration {
			return
		}
		count, duration = int64((uint64(rate)+uint64(chance))/uint64(duration)), rate
	}
	blockProfile.table.addWait(count, duration)
}

func (table *stackTable) addWait(count, duration int64) {
	entry := table.entryOfCaller(0)
	entry.counts[1].Add(duration)
	entry.counts[0].Add(count)
}

// A contendedLock adds up the time that all the waiters of a lock spend, until the next unlock is charged with it. So
// whoever holds a lock for long answers for the whole queue, and not those who then pass it on quickly.
type contendedLock struct {
	_         permanent
	next      *contendedLock
	semaphore uintptr
	waiters   int64
	delay     int64
	until     int64 // the time up to which the delay is reckoned
}

// contendedLocks is a hash table by address. The entries lie outside the heap, and are used again.
var contendedLocks [251]struct {
	lock         mutex
	first, spare *contendedLock
	_            [5]uintptr // fills a cache line
}

func recordLock(semaphore *uint32, event lockEvent) (isCounted bool) {
	rate := mutexProfile.rate.Load()
	if rate == 0 && event != lockObtained {
		return false
	}
	delay, isContended := updateContention(uintptr(unsafe.Pointer(semaphore)), event)
	if isContended && event == lockReleased && cheapRandom()%uint64(rate) == 0 {
		mutexProfile.table.addWait(rate, delay*rate)
	}
	return true
}

func updateContention(semaphore uintptr, event lockEvent) (delay int64, isContended bool) {
	bucket := &contendedLocks[semaphore/4%uintptr(len(contendedLocks))]
	lock(&bucket.lock)
	link := &bucket.first
	for *link != nil && (*link).semaphore != semaphore {
		link = &(*link).next
	}
	if *link == nil && event == lockAwaited {
		if bucket.spare == nil {
			bucket.spare = (*contendedLock)(allocateForTable(unsafe.Sizeof(contendedLock{})))
		}
		*link, bucket.spare = bucket.spare, bucket.spare.next
		**link = contendedLock{semaphore: semaphore}
	}
	if c := *link; c != nil {
		now := nanotime()
		c.delay += c.waiters * (now - c.until)
		c.until, delay, isContended = now, c.delay, true
		switch event {
		case lockAwaited:
			c.waiters++
		case lockReleased:
			c.delay = 0
		case lockObtained:
			if c.waiters--; c.waiters == 0 {
				*link, c.next, bucket.spare = c.next, bucket.spare, c
			}
		}
	}
	unlock(&bucket.lock)
	return delay, isContended
}

func blockRecords() []profilerecord.BlockProfileRecord { return blockProfile.table.waitRecords() }
func mutexRecords() []profilerecord.BlockProfileRecord { return mutexProfile.table.waitRecords() }

func (table *stackTable) waitRecords() (records []profilerecord.BlockProfileRecord) {
	countsOf := func(e *stackEntry) [2]int64 { return [...]int64{e.counts[0].Load(), e.counts[1].Load()} }
	for _, sum := range table.sums(fromOperation, countsOf) {
		records = append(records, profilerecord.BlockProfileRecord{Count: sum.counts[0], Cycles: sum.counts[1], Stack: sum.pcs})
	}
	return records
}

// fromOperation starts with what the program has called: a method of package sync, or else the runtime.
func fromOperation(frames []sourceFrame) []sourceFrame {
	inner := countLeading(frames, "runtime.", "internal/sync.", "sync.runtime_", "sync.(*RWMutex).rUnlockSlow")
	switch {
	case inner == len(frames):
		return framesFrom(frames, 0)
	case startsWith(frames[inner].function, "sync."):
		return framesFrom(frames, inner)
	}
	return framesFrom(frames, max(inner-1, 0))
}
