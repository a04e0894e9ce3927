//go:build !ugoc_minimal

package runtime

import (
	"internal/runtime/atomic"
)

// mutex guards a few instructions of the runtime. Its holder is never preempted, so waiting is rare and short,
// and a waiter polls. In exchange, unlocking is a plain store and not a second atomic instruction.
type mutex struct {
	held atomic.Uintptr
}

//go:nosplit
func lock(m *mutex) {
	acquirem()
	if !m.held.CompareAndSwap(0, 1) {
		lockContended(m)
	}
}

//go:noinline
//go:nosplit
func lockContended(m *mutex) {
	for attempt := 0; m.held.Load() != 0 || !m.held.CompareAndSwap(0, 1); attempt++ {
		backOff(attempt)
	}
}

//go:nosplit
func unlock(m *mutex) {
	storeRelease(&m.held, 0)
	releasem(getg())
}

// spinHint tells the CPU that the thread is polling.
func spinHint()

// backOff is one step of waiting for another thread. It first spins, then assumes
// that the kernel has descheduled the other thread and offers it the CPU, and at last sleeps.
//
//go:nosplit
func backOff(attempt int) {
	const spins, yields = 10, 64
	switch {
	case attempt < spins && cpuCount > 1:
		// Each poll takes the cache line from the other thread, so they come ever further apart.
		for range 4 << min(attempt, 4) {
			spinHint()
		}
	case attempt < spins+yields:
		osYield()
	default:
		sleepThread(20 * microsecond)
	}
}

// event lets one thread sleep until another wakes it. A wake-up that comes first is remembered.
type event struct {
	state atomic.Uint32
}

const (
	eventClear = iota
	eventSet
	eventAwaited
)

// wake may be called from a signal handler.
//
//go:nosplit
func (e *event) wake() {
	if e.state.Swap(eventSet) == eventAwaited {
		osWake(&e.state)
	}
}

// wait consumes one wake-up.
func (e *event) wait() {
	for !e.waitFor(never) {
	}
}

// waitFor consumes a wake-up and reports true, or gives up after the duration or a signal.
func (e *event) waitFor(duration int64) bool {
	if e.state.CompareAndSwap(eventClear, eventAwaited) {
		if timeout := timespecOf(duration); duration == never {
			osWait(&e.state, eventAwaited, nil)
		} else {
			osWait(&e.state, eventAwaited, &timeout)
		}
	}
	return e.state.Swap(eventClear) == eventSet
}
