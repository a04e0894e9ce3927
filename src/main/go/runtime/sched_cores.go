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
)

// coreFinder is getcpu in the vDSO, which arm64 lacks. Without it, threads stay where the kernel puts them.
var coreFinder funcval

// isSandboxed is set once there may be a seccomp filter. That may end a program for a call that gc's never make.
var isSandboxed atomic.Bool

var movingThreads atomic.Int32

// beforeSandbox is called as the program installs a filter, which may apply to all threads at once.
//
//go:nosplit
func beforeSandbox() {
	isSandboxed.Store(true)
	// In a copy of the process that fork has made, a move never ends.
	const patience = 10_000
	for attempt := 0; movingThreads.Load() != 0 && attempt < patience; attempt++ {
		sleepThread(100 * microsecond)
	}
}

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
	// C could install a filter unseen.
	if coreFinder.fn == 0 || isSandboxed.Load() || iscgo || int(processors.inUse.Load()) > cpuCount {
		s.nextLook = now + timeSlice
		return
	}
	// The first thread's cores are what others read and set as those of the process.
	if s.look(); t != &firstThread && !t.foreign && t.processor.sharesCore() {
		// A short burst of work is over before a move would pay.
		if s.crowded > 0 {
			movingThreads.Add(1)
			moveToOwnCore()
			movingThreads.Add(-1)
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
	if isSandboxed.Load() || osSeccompMode() != 0 {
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
