//go:build !ugoc_minimal

package runtime

import "internal/runtime/atomic"

// timer calls a function at a time, and perhaps periodically from then on. The lock of its home guards it.
//
// A timer that feeds a channel is in its queue only while a goroutine waits on that channel. At other times, whoever
// looks at the channel lets the timer catch up. So an abandoned ticker costs nothing, and the collector can free it.
type timer struct {
	when     atomic.Int64 // 0 if it is not set
	period   int64
	function func(argument any, _ uintptr, lateness int64)
	argument any

	channel   *hchan
	receivers int32
	position  int32   // in the queue's heap, from 1; 0 if it is not there
	bubble    *bubble // whose clock it follows, if any
	rank      uint32  // among a bubble's timers for one instant. It is random, so that tests cannot rely on their order

	// home is its bubble's queue, or else that of the processor that last queued it. It changes under the old one's lock.
	home atomic.Pointer[timerQueue]
}

// timerQueue is a binary heap with the earliest timer first. Each processor has one, and so has each bubble.
//
// A processor's timers are fired between goroutines, on the thread's own stack: by its holder, or by that of another
// processor that has nothing to do. So their functions must not block.
type timerQueue struct {
	lock  mutex
	heap  []queuedTimer
	owner *processor  // nil for a bubble's
	next  *timerQueue // in timerQueues
	_     [2]uintptr  // fills a cache line
}

type queuedTimer struct {
	when  int64 // a copy, so that comparing touches only the heap
	timer *timer
}

func (entry queuedTimer) isBefore(other queuedTimer) bool {
	return entry.when < other.when || entry.when == other.when && entry.timer.rank < other.timer.rank
}

// timerQueues shows the processors' queues to the collector.
var timerQueues struct {
	lock  mutex
	first *timerQueue
}

// asyncTimerChannels is GODEBUG=asynctimerchan: as before Go 1.23, a timer's channel shows its buffer and keeps
// what is in it.
var asyncTimerChannels atomic.Bool

// timerQueue is for the processor's holder.
func (p *processor) timerQueue() *timerQueue {
	if p.timers == nil {
		q := &timerQueue{owner: p}
		lock(&timerQueues.lock)
		q.next, timerQueues.first = timerQueues.first, q
		unlock(&timerQueues.lock)
		p.timers = q
	}
	return p.timers
}

// initialize must come before any other use of a timer.
func (t *timer) initialize(function func(any, uintptr, int64), argument any, b *bubble) {
	t.function, t.argument, t.bubble = function, argument, b
	if b != nil {
		t.home.Store(&b.timers)
		return
	}
	gp := acquirem()
	t.home.Store(gp.processor.timerQueue())
	releasem(gp)
}

func (t *timer) lockHome() *timerQueue {
	for {
		q := t.home.Load()
		lock(&q.lock)
		if q == t.home.Load() {
			return q
		}
		unlock(&q.lock)
	}
}

// lockForQueuing is lockHome, but a timer that is in no heap first moves to the caller's processor.
func (t *timer) lockForQueuing() *timerQueue {
	q := t.lockHome()
	if p := getg().processor; q.owner != p && t.position == 0 && t.bubble == nil {
		gp := acquirem()
		t.home.Store(p.timerQueue())
		unlock(&q.lock)
		q = t.lockHome()
		releasem(gp)
	}
	return q
}

func (t *timer) now() int64 {
	if t.bubble != nil {
		return t.bubble.now.Load()
	}
	return nanotime()
}

// reset sets or, with a time of 0, stops the timer. It reports whether the timer's last event was still to be seen.
func (t *timer) reset(when, period int64) (wasPending bool) {
	async := asyncTimerChannels.Load()
	if async && t.channel != nil {
		t.catchUp()
	}
	q := t.lockForQueuing()
	wasPending = t.when.Load() != 0
	if c := t.channel; c != nil && !async {
		lock(&c.lock)
		wasPending = wasPending || c.count > 0
		c.count = 0 // a receive after this call must not get a time from before it
		unlock(&c.lock)
	}
	t.period = period
	t.when.Store(when)
	earlier := q.update(t)
	unlock(&q.lock)
	if earlier {
		announceAlarm(when)
	}
	if t.bubble != nil && t.channel == nil {
		t.catchUp() // A bubble fires its timers when it is idle, and the caller may be about to spin on this one.
	}
	return wasPending
}

// addReceivers counts the goroutines that wait on the timer's channel.
func (t *timer) addReceivers(count int32) {
	q := t.lockForQueuing()
	t.receivers += count
	earlier, when := q.update(t), t.when.Load()
	unlock(&q.lock)
	if earlier {
		announceAlarmBeforeParking(when)
	}
}

// catchUp fires a channel's timer if it is due.
func (t *timer) catchUp() {
	if t.when.Load() == 0 {
		return
	}
	now := t.now()
	if t.when.Load() > now {
		return
	}
	q := t.lockHome()
	if when := t.when.Load(); when != 0 && when <= now {
		q.fire(t, now)
	}
	unlock(&q.lock)
}

// fire needs the lock, and may give it up for a while.
func (q *timerQueue) fire(t *timer, now int64) {
	lateness, next := now-t.when.Load(), int64(0)
	if t.period > 0 {
		if next = now - lateness%t.period + t.period; next < now {
			next = never
		}
	}
	function, argument := t.function, t.argument
	if t.channel != nil {
		// The function is a send that cannot block. Under the lock, it cannot overtake a call of reset.
		// It reads the clock of the goroutine's bubble, which must be the timer's.
		gp := getg()
		own := gp.bubble
		gp.bubble = t.bubble
		function(argument, 0, lateness)
		gp.bubble = own
	}
	t.when.Store(next)
	q.update(t)
	if t.channel == nil {
		unlock(&q.lock)
		function(argument, 0, lateness)
		lock(&q.lock)
	}
}

// fireFirst needs the lock. It fires the earliest timer, if that is due.
func (q *timerQueue) fireFirst(now int64) (fired bool) {
	if q.earliest() > now {
		return false
	}
	q.fire(q.heap[0].timer, now)
	return true
}

// earliest returns never only if there is no timer at all.
func (q *timerQueue) earliest() int64 {
	if len(q.heap) == 0 {
		return never
	}
	return min(q.heap[0].when, never-1)
}

// update puts a timer that has changed in its place, or takes it out. It reports whether its processor's next
// timer is now earlier.
func (q *timerQueue) update(t *timer) (earlier bool) {
	entry := queuedTimer{t.when.Load(), t}
	index := int(t.position) - 1
	if entry.when != 0 && (t.channel == nil || t.receivers > 0) {
		if index < 0 {
			index = len(q.heap)
			q.heap = append(q.heap, entry)
			if t.bubble != nil {
				t.rank = uint32(cheapRandom())
			}
		}
		q.settle(index, entry)
	} else if index >= 0 {
		t.position = 0
		last := len(q.heap) - 1
		entry, q.heap[last] = q.heap[last], queuedTimer{}
		if q.heap = q.heap[:last]; index < last {
			q.settle(index, entry)
		}
	}
	if q.owner == nil {
		return false
	}
	earliest := q.earliest()
	return earliest != q.owner.timersDue.Load() && earliest < q.owner.timersDue.Swap(earliest)
}

// settle moves a gap in the heap up or down until an entry belongs there, and puts it there.
func (q *timerQueue) settle(gap int, entry queuedTimer) {
	for parent := (gap - 1) / 2; gap > 0 && entry.isBefore(q.heap[parent]); parent = (gap - 1) / 2 {
		q.place(gap, q.heap[parent])
		gap = parent
	}
	for child := 2*gap + 1; child < len(q.heap); child = 2*gap + 1 {
		if child+1 < len(q.heap) && q.heap[child+1].isBefore(q.heap[child]) {
			child++
		}
		if !q.heap[child].isBefore(entry) {
			break
		}
		q.place(gap, q.heap[child])
		gap = child
	}
	q.place(gap, entry)
}

func (q *timerQueue) place(index int, entry queuedTimer) {
	q.heap[index] = entry
	entry.timer.position = int32(index + 1)
}

// needTimers must be called before a timer of the real clock is set.
func needTimers() {
	needPoller()
	needMonitor()
}

// fireTimers fires the processor's timers that are due, and reports whether there were any.
// The caller is a thread's scheduler that holds this or another processor.
func (p *processor) fireTimers(now int64) (fired bool) {
	if p.timersDue.Load() > now {
		return false
	}
	q := p.timers
	lock(&q.lock)
	for !scheduler.stopping.Load() && q.fireFirst(now) {
		fired = true
	}
	unlock(&q.lock)
	return fired
}

// adoptTimers takes those of a processor that is being retired. The world is stopped.
func (p *processor) adoptTimers(retired *processor) {
	for from := retired.timers; from != nil && len(from.heap) > 0; {
		t := from.heap[len(from.heap)-1].timer
		when := t.when.Swap(0)
		from.update(t)
		t.when.Store(when)
		t.home.Store(p.timerQueue())
		p.timers.update(t)
	}
}

// earliestTimer returns never only if no processor has a timer.
func earliestTimer() int64 {
	earliest := int64(never)
	for _, p := range activeProcessors() {
		earliest = min(earliest, p.timersDue.Load())
	}
	return earliest
}

// announceAlarm sees to it that an idle thread, if there can be one, wakes up in time for a timer.
// Otherwise the timer's processor and the monitor look at the clock now and then.
func announceAlarm(when int64) {
	if until := scheduler.watchedUntil.Load(); until == 0 {
		wakeWorker()
	} else if when < until {
		scheduler.announcedAlarm.Store(when)
		interruptPoller()
	}
}

// announceAlarmBeforeParking wakes no thread to watch the clock if the caller's is about to become idle.
func announceAlarmBeforeParking(when int64) {
	if scheduler.watchedUntil.Load() != 0 || getg().processor.hasWork() {
		announceAlarm(when)
	}
}
