//go:build !ugoc_minimal

package runtime

import (
	"internal/runtime/atomic"
	"unsafe"
)

// The poller turns readiness of file descriptors into runnable goroutines. Descriptors are registered with epoll
// once, for edges in both directions. One idle thread, the watcher, blocks in it. While there is none, threads
// that run out of work look without blocking, and so does some busy thread, or else the monitor, every pollInterval.
var poller struct {
	lock        mutex
	opened      atomic.Bool
	epoll       uintptr
	interrupter uintptr // an eventfd
	interrupted atomic.Uint32
	lastPoll    atomic.Int64 // by nanotime, roughly
	unused      *pollDescriptor
}

const pollInterval = millisecond

const (
	eventReadable   = 0x1
	eventWritable   = 0x4
	eventError      = 0x8
	eventHangUp     = 0x10
	eventPeerClosed = 0x2000
	eventEdges      = 1 << 31

	epollAdd    = 1
	epollDelete = 2
)

//go:linkname startPoller internal/poll.runtime_pollServerInit
func startPoller() { needPoller() }

func needPoller() {
	if !poller.opened.Load() {
		openPoller()
	}
}

func openPoller() {
	lock(&poller.lock)
	if !poller.opened.Load() {
		poller.epoll = osNewEpoll()
		poller.interrupter = osNewEventCounter()
		errno := max(errnoOf(poller.epoll), errnoOf(poller.interrupter))
		if errno == 0 {
			errno = controlEpoll(epollAdd, poller.interrupter, eventReadable, 0)
		}
		if errno != 0 {
			print("runtime: epollcreate failed with ", errno, "\n")
			throw("runtime: netpollinit failed")
		}
		poller.opened.Store(true)
	}
	unlock(&poller.lock)
}

//go:linkname isPollerDescriptor internal/poll.runtime_isPollServerDescriptor
func isPollerDescriptor(fd uintptr) bool {
	return poller.opened.Load() && (fd == poller.epoll || fd == poller.interrupter)
}

func controlEpoll(operation, fd uintptr, events uint32, data uintptr) (errno uintptr) {
	event := pollEvent{events: events, data: [2]uint32{uint32(data), uint32(data >> 32)}}
	return errnoOf(osControlEpoll(poller.epoll, operation, fd, unsafe.Pointer(&event)))
}

// hasIOWaiters is exact while all processors are idle.
func hasIOWaiters() bool {
	if !poller.opened.Load() {
		return false
	}
	var count int64
	for _, p := range everyProcessor() {
		count += atomic.Loadint64(&p.ioWaiters)
	}
	return count > 0
}

func isPollDue(now int64) bool {
	return poller.opened.Load() && now-poller.lastPoll.Load() >= pollInterval && scheduler.watchedUntil.Load() == 0
}

// pollUnlessWatched looks for I/O without waiting.
func pollUnlessWatched(now int64, woken *goroutineQueue) {
	if scheduler.watchedUntil.Load() != 0 || !poller.opened.Load() {
		return
	}
	// All processors read this, so it is written no more often than it must be.
	if now-poller.lastPoll.Load() >= pollInterval/2 {
		poller.lastPoll.Store(now)
	}
	if hasIOWaiters() {
		pollIO(0, woken)
	}
}

// interruptPoller makes the watcher return from pollIO.
func interruptPoller() {
	if poller.interrupted.CompareAndSwap(0, 1) {
		increment := uint64(1)
		// The write never waits, so no signal interrupts it. A counter that is too full wakes the watcher as well.
		result := osWrite(poller.interrupter, unsafe.Pointer(&increment), 8)
		if errno := errnoOf(result); errno != 0 && errno != errTryAgain {
			print("runtime: netpollBreak write failed with ", errno, "\n")
			throw("runtime: netpollBreak write failed")
		}
	}
}

// pollIO waits for at most a duration, and adds the goroutines that can go on to woken. Only the watcher may wait.
func pollIO(duration int64, woken *goroutineQueue) {
	milliseconds := min(duration/millisecond, 1<<30)
	if 0 < duration && duration < millisecond {
		// epoll counts in milliseconds, but it can itself be polled with a finer clock.
		request, timeout := [2]uint32{uint32(poller.epoll), eventReadable}, timespecOf(duration)
		result := osPollOne(unsafe.Pointer(&request), &timeout)
		if errno := errnoOf(result); result == 0 || errno == errInterrupted {
			return
		} else if errno != 0 {
			milliseconds = 1 // A sandbox made for gc's programs may forbid ppoll.
		}
	}
	var events [128]pollEvent
	count := osWaitEpoll(poller.epoll, unsafe.Pointer(&events), len(events), milliseconds)
	if errno := errnoOf(count); errno == errInterrupted {
		return
	} else if errno != 0 {
		print("runtime: epollwait on fd ", poller.epoll, " failed with ", errno, "\n")
		throw("runtime: netpoll failed")
	}
	for _, event := range events[:count] {
		if tag := uintptr(event.data[0]) | uintptr(event.data[1])<<32; tag != 0 {
			reportEvents(tag, event.events, woken)
		} else if duration != 0 {
			var total uint64
			osRead(poller.interrupter, unsafe.Pointer(&total), 8)
			poller.interrupted.Store(0)
		}
	}
}
