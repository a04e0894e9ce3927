//go:build !ugoc_minimal

package runtime

import (
	"internal/runtime/atomic"
	"unsafe"
)

// The kernel may leave two of our threads on one core for many milliseconds while another core is mostly idle, if that
// one's idle spells are short. The thread that waits holds up its processor's goroutines. So a thread that finds another
// processor on its core moves: it forbids itself the cores that processors are on, and at once allows them again.

// seat says where a processor's thread runs.
type seat struct {
	core     uint32 // one more than its number at the last look, or 0 without a thread
	crowded  uint8  // looks in a row that found it shared. Each move doubles the interval, as the kernel seems to disagree
	nextLook int64
}

const (
	lookInterval = 500 * microsecond
	mostCrowded  = 5

	// settlingTime is for a program to set up its sandbox.
	settlingTime = 100 * millisecond
)

// coreFinder is getcpu in the vDSO, which arm64 lacks. Without it, threads stay where the kernel puts them.
var coreFinder funcval

// isSandboxed is set once a seccomp filter has been seen. That may end a program for a call that gc's never make.
var isSandboxed atomic.Bool

func (s *seat) look() {
	if coreFinder.fn != 0 {
		var core uint32
		closure := &coreFinder
		(*(*func(core, node, cache uintptr))(unsafe.Pointer(&closure)))(uintptr(unsafe.Pointer(&core)), 0, 0)
		s.core = core + 1
	}
}

// leaveSharedCore is a chore.
func (t *thread) leaveSharedCore(now int64) {
	s := &t.processor.seat
	if coreFinder.fn == 0 || isSandboxed.Load() || int(processors.inUse.Load()) > cpuCount {
		s.nextLook = now + timeSlice
		return
	}
	// The first thread's cores are what others read and set as those of the process.
	if s.look(); t != &firstThread && !t.foreign && now-records.startTime > settlingTime && t.processor.sharesCore() {
		// A short burst of work is over before a move would pay.
		if s.crowded > 0 {
			moveToOwnCore()
			s.look()
		}
		s.crowded = min(s.crowded+1, mostCrowded)
	} else {
		s.crowded = 0
	}
	s.nextLook = now + lookInterval<<(max(s.crowded, 1)-1)
}

func (p *processor) sharesCore() bool {
	for _, other := range activeProcessors() {
		if other != p && atomic.Load(&other.seat.core) == p.seat.core {
			return true
		}
	}
	return false
}

//go:noinline
func moveToOwnCore() {
	if osSeccompMode() != 0 {
		isSandboxed.Store(true)
		return
	}
	var allowed, free, found coreSet
	osAllowedCPUs(&allowed)
	free = allowed
	for _, p := range activeProcessors() {
		if core := atomic.Load(&p.seat.core) - 1; int(core/64) < len(free) {
			free[core/64] &^= 1 << (core % 64)
		}
	}
	if free == (coreSet{}) || osAllowCPUs(&free) != 0 {
		return
	}
	if osAllowedCPUs(&found); found != free {
		return // Someone else has chosen meanwhile.
	}
	// The kernel remembers what a thread has asked for. Only one that asks for all will follow a control group that grows.
	for i := range free {
		free[i] = ^uint64(0)
	}
	osAllowCPUs(&free)
	if osAllowedCPUs(&found); found != allowed {
		osAllowCPUs(&allowed)
	}
}
