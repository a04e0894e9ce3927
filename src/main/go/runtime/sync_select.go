//go:build !ugoc_minimal

package runtime

import (
	"internal/runtime/atomic"
	"unsafe"
)

// scase is one case of a select statement. Compiled code fills in the first three fields, and leaves the rest unset.
type scase struct {
	c     *hchan
	value unsafe.Pointer
	send  bool

	// The collector does not look at the rest, so that must never have the only pointer to anything.

	// These two columns of the table of cases are lists of their own, and not about this case.
	tryOrder  uintptr // the indices of the cases with a channel, shuffled
	lockOrder *hchan  // their channels, by address

	waiter waiter
	_      [6]uintptr
}

// selectCase runs a select statement. It returns the index of the chosen case, or -1 if it may not block.
func selectCase(first *scase, n int, block bool) (index int, received bool) {
	cases := unsafe.Slice(first, n)
	for i := 0; raceEnabled && i < n; i++ {
		if c := cases[i].c; c != nil && cases[i].send {
			raceReadForCaller(unsafe.Pointer(&c.closed))
		}
	}
	// Programs ask in their inner loops whether a context is done.
	if n == 1 && !block && first.isPlain() {
		if first.c == nil || !first.c.mayBeReady(first.send) {
			return -1, false
		}
		// Nothing gets into a closed channel, so one that is also empty needs no lock.
		if !raceEnabled && !first.send && first.c.closed.Load() != 0 && atomic.Loaduintptr(&first.c.count) == 0 {
			first.c.clear(first.value)
			return 0, false
		}
	}
	active := shuffleCases(cases)

	// Most of the time some case is ready, and taking it needs only the lock of its own channel.
	for i := range active {
		index = int(active[i].tryOrder)
		if chosen := &cases[index]; chosen.c.mayBeReady(chosen.send) {
			lock(&chosen.c.lock)
			result, partner := chosen.try()
			chosen.c.unlockAndReady(partner)
			if result != wouldBlock {
				return index, chosen.finish(result == transferred)
			}
		}
	}
	switch {
	case !block && len(active) <= 1:
		return -1, false
	case len(active) == 0:
		parkForever(waitSelectNothing)
	}
	return selectWithAllLocks(cases, active, block)
}

// shuffleCases fills in tryOrder, so that each ready case has the same chance, and returns the part that it filled.
func shuffleCases(cases []scase) (active []scase) {
	gp := getg()
	count := 0
	for index := range cases {
		c := cases[index].c
		if c == nil {
			continue
		}
		c.checkBubble("select on")
		if c.timer != nil && !cases[index].send {
			c.timer.catchUp()
		}
		place := 0
		if count > 0 {
			place = int(gp.randomBelow(uint32(count + 1)))
		}
		cases[count].tryOrder = cases[place].tryOrder
		cases[place].tryOrder = uintptr(index)
		count++
	}
	return cases[:count]
}

// isPlain reports false for the channels of timers and bubbles, which shuffleCases has to see.
func (s *scase) isPlain() bool {
	return s.c == nil || s.c.timer == nil && s.c.bubble == nil
}

func (s *scase) try() (outcome, *g) {
	if s.send {
		return s.c.trySend(s.value)
	}
	return s.c.tryReceive(s.value)
}

func (s *scase) finish(succeeded bool) (received bool) {
	if s.send && !succeeded {
		panicSendOnClosed()
	}
	return succeeded && !s.send
}

func (s *scase) queue() *waitQueue {
	if s.send {
		return &s.c.senders
	}
	return &s.c.receivers
}

// selectWithAllLocks sees all channels at one moment, which it takes to be sure that none is ready.
func selectWithAllLocks(cases, active []scase, block bool) (index int, received bool) {
	hasTimers := false
	for i := range active {
		c := cases[active[i].tryOrder].c
		active[i].lockOrder = c
		hasTimers = hasTimers || c.timer != nil && block
	}
	sortLockOrder(active)
	if hasTimers {
		addTimerReceivers(active, 1)
	}

	lockChannels(active)
	result, partner := wouldBlock, (*g)(nil)
	for i := 0; i < len(active) && result == wouldBlock; i++ {
		index = int(active[i].tryOrder)
		result, partner = cases[index].try()
	}
	succeeded := result == transferred
	if result == wouldBlock && block {
		index = awaitAnyCase(cases, active)
		succeeded = cases[index].waiter.succeeded
	} else {
		unlockChannels(active)
	}

	if partner != nil {
		ready(partner)
	}
	if hasTimers {
		addTimerReceivers(active, -1)
	}
	if result == wouldBlock && !block {
		return -1, false
	}
	return index, cases[index].finish(succeeded)
}

// awaitAnyCase unlocks the channels, waits in all their queues, and returns the case that another goroutine completed.
func awaitAnyCase(cases, active []scase) (index int) {
	gp, reason := getg(), waitBubbleSelect
	storeRelease(&gp.selectWinner, 0)
	for i := range active {
		s := &cases[active[i].tryOrder]
		s.waiter = waiter{goroutine: gp, value: s.value, inSelect: true}
		s.queue().push(unescaped(&s.waiter))
		if s.c.bubble == nil {
			reason = waitSelect
		}
	}
	prepareToPark(reason)
	unlockChannels(active)
	finishParking(gp)

	for i := range active {
		s := &cases[active[i].tryOrder]
		if uintptr(unsafe.Pointer(&s.waiter)) == gp.selectWinner.Load() {
			index = int(active[i].tryOrder)
			continue
		}
		lock(&s.c.lock)
		if s.waiter.queued {
			s.queue().remove(&s.waiter)
		}
		unlock(&s.c.lock)
	}
	return index
}

// sortLockOrder sorts by Shell's method. Selects that lock their channels in one order cannot deadlock each other.
func sortLockOrder(active []scase) {
	for gap := len(active); gap > 1; {
		gap = gap/3 + 1
		if gap == 2 {
			gap = 1
		}
		for i := gap; i < len(active); i++ {
			c, j := active[i].lockOrder, i
			for ; j >= gap && uintptr(unsafe.Pointer(active[j-gap].lockOrder)) > uintptr(unsafe.Pointer(c)); j -= gap {
				active[j].lockOrder = active[j-gap].lockOrder
			}
			active[j].lockOrder = c
		}
	}
}

func lockChannels(active []scase) {
	for i := range active {
		if i == 0 || active[i].lockOrder != active[i-1].lockOrder {
			lock(&active[i].lockOrder.lock)
		}
	}
}

func unlockChannels(active []scase) {
	for i := range active {
		if i == 0 || active[i].lockOrder != active[i-1].lockOrder {
			unlock(&active[i].lockOrder.lock)
		}
	}
}

func addTimerReceivers(active []scase, count int32) {
	for i := range active {
		if t := active[i].lockOrder.timer; t != nil {
			t.addReceivers(count)
		}
	}
}
