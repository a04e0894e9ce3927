//go:build !ugoc_minimal

package runtime

import "unsafe"

// What package time asks of the runtime.

// libraryTimer starts like time.Timer and time.Ticker.
type libraryTimer struct {
	c           unsafe.Pointer
	initialized bool
	timer       timer
}

// haveHighResSleep is read by the tests of package time.
var haveHighResSleep = true

//go:linkname timeNow time.now
func timeNow() (seconds int64, nanoseconds int32, monotonic int64) {
	seconds, nanoseconds = walltime()
	return seconds, nanoseconds, nanotime()
}

//go:linkname goroutineNow time.runtimeNow
func goroutineNow() (seconds int64, nanoseconds int32, monotonic int64) {
	if b := getg().bubble; b != nil {
		now := b.now.Load()
		return now / second, int32(now % second), 0
	}
	return timeNow()
}

//go:linkname goroutineNanotime time.runtimeNano
func goroutineNanotime() int64 {
	if b := getg().bubble; b != nil {
		return b.now.Load()
	}
	return nanotime()
}

//go:linkname hasFakeClock time.runtimeIsBubbled
func hasFakeClock() bool {
	return getg().bubble != nil
}

//go:linkname sleep time.Sleep
func sleep(duration int64) {
	if duration <= 0 {
		return
	}
	needTimers()
	gp := getg()
	var own timer
	t := unescaped(&own)
	t.initialize(wakeSleeper, gp, gp.bubble)
	now := t.now()
	when := now + min(duration, never-now)
	t.when.Store(when)

	q := t.lockForQueuing()
	earlier := q.update(t)
	prepareToPark(waitSleep)
	unlock(&q.lock)
	if earlier {
		announceAlarmBeforeParking(when)
	}
	finishParking(gp)
}

func wakeSleeper(sleeper any, _ uintptr, _ int64) {
	ready(sleeper.(*g))
}

// newTimer is given the channel that the function sends on, if any.
//
//go:linkname newTimer time.newTimer
func newTimer(when, period int64, function func(any, uintptr, int64), argument any, c *hchan) *libraryTimer {
	needTimers()
	t := &libraryTimer{initialized: true}
	t.timer.initialize(function, argument, getg().bubble)
	if raceEnabled {
		raceWrapTimer(&t.timer)
		raceRelease(unsafe.Pointer(&t.timer))
	}
	if c == nil {
		t.timer.reset(when, period)
	} else {
		// Nobody waits on the channel yet.
		t.timer.channel, c.timer = c, &t.timer
		t.timer.period = period
		t.timer.when.Store(when)
	}
	return t
}

//go:linkname stopTimer time.stopTimer
func stopTimer(t *libraryTimer) bool {
	t.checkBubble("stop")
	return t.timer.reset(0, 0)
}

//go:linkname resetTimer time.resetTimer
func resetTimer(t *libraryTimer, when, period int64) bool {
	t.checkBubble("reset")
	if raceEnabled {
		raceRelease(unsafe.Pointer(&t.timer))
	}
	return t.timer.reset(when, period)
}

func (t *libraryTimer) checkBubble(operation string) {
	if t.timer.bubble != nil && getg().bubble == nil {
		fatal(operation + " of synctest timer from outside bubble")
	}
}
