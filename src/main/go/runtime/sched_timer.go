//go:build !ugoc_minimal

package runtime

import "internal/runtime/atomic"

// timer calls a function at a time, and perhaps periodically from then on. The lock of its queue guards it.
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
}

// timerQueue is a binary heap with the earliest timer first.
type timerQueue struct {
	lock mutex
	heap []queuedTimer
}

type queuedTimer struct {
	when  int64 // a copy, so that comparing touches only the heap
	timer *timer
}

// Timers of the real clock are fired by one system goroutine, so their functions run as ordinary Go code.
var (
	realTimers  timerQueue
	timerRunner *g

	// timerAlarm is when to wake timerRunner: never if there are no timers, or alarmRinging while it is awake.
	timerAlarm atomic.Int64
)

const alarmRinging = 0

// asyncTimerChannels is GODEBUG=asynctimerchan: as before Go 1.23, a timer's channel shows its buffer and keeps
// what is in it.
var asyncTimerChannels atomic.Bool

func (t *timer) queue() *timerQueue {
	if t.bubble != nil {
		return &t.bubble.timers
	}
	return &realTimers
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
	q := t.queue()
	lock(&q.lock)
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
		announceAlarm()
	}
	return wasPending
}

// addReceivers counts the goroutines that wait on the timer's channel.
func (t *timer) addReceivers(count int32) {
	q := t.queue()
	lock(&q.lock)
	t.receivers += count
	earlier := q.update(t)
	unlock(&q.lock)
	if earlier {
		announceAlarmBeforeParking()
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
	q := t.queue()
	lock(&q.lock)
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

// update puts a timer that has changed in its place, or takes it out. It reports whether the alarm is now earlier.
func (q *timerQueue) update(t *timer) (earlier bool) {
	entry := queuedTimer{t.when.Load(), t}
	index := int(t.position) - 1
	if entry.when != 0 && (t.channel == nil || t.receivers > 0) {
		if index < 0 {
			index = len(q.heap)
			q.heap = append(q.heap, entry)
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
	if q != &realTimers {
		return false
	}
	alarm, earliest := timerAlarm.Load(), q.earliest()
	return alarm != alarmRinging && alarm != earliest && timerAlarm.CompareAndSwap(alarm, earliest) && earliest < alarm
}

// settle moves a gap in the heap up or down until an entry belongs there, and puts it there.
func (q *timerQueue) settle(gap int, entry queuedTimer) {
	for parent := (gap - 1) / 2; gap > 0 && entry.when < q.heap[parent].when; parent = (gap - 1) / 2 {
		q.place(gap, q.heap[parent])
		gap = parent
	}
	for child := 2*gap + 1; child < len(q.heap); child = 2*gap + 1 {
		if child+1 < len(q.heap) && q.heap[child+1].when < q.heap[child].when {
			child++
		}
		if q.heap[child].when >= entry.when {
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

var timersStarted atomic.Uint32

// needTimers must be called before a timer of the real clock is set.
func needTimers() {
	for timersStarted.Load() != 2 {
		if timersStarted.CompareAndSwap(0, 1) {
			needPoller()
			timerAlarm.Store(alarmRinging)
			timersStarted.Store(2)
			startSystemGoroutine(runTimers)
		} else {
			Gosched()
		}
	}
}

func runTimers() {
	timerRunner = getg()
	for {
		lock(&realTimers.lock)
		if realTimers.fireFirst(nanotime()) {
			unlock(&realTimers.lock)
			continue
		}
		gp := prepareToPark(waitForWork)
		timerAlarm.Store(realTimers.earliest())
		unlock(&realTimers.lock)
		announceAlarmBeforeParking()
		finishParking(gp)
	}
}

// claimTimerRunner returns the goroutine that fires timers if one is due. The caller must queue it.
func claimTimerRunner() *g {
	alarm := timerAlarm.Load()
	if alarm == never || alarm == alarmRinging || alarm > nanotime() || !timerAlarm.CompareAndSwap(alarm, alarmRinging) {
		return nil
	}
	timerRunner.endWait()
	return timerRunner
}

// announceAlarm sees to it that an idle thread, if there can be one, wakes up in time for the alarm.
// Otherwise busy processors and the monitor look at the clock now and then.
func announceAlarm() {
	if until := scheduler.watchedUntil.Load(); until != 0 && timerAlarm.Load() < until {
		interruptPoller()
	} else if isWatcherWanted() {
		wakeWorker()
	}
}

// announceAlarmBeforeParking wakes no thread to watch the clock if the caller's is about to become idle.
func announceAlarmBeforeParking() {
	if scheduler.watchedUntil.Load() != 0 || getg().processor.hasWork() {
		announceAlarm()
	}
}
