//go:build !ugoc_minimal

package runtime

import "unsafe"

// pollDescriptor is the poller's state for one file descriptor. Package internal/poll
// knows it as a number, so it lives outside the collected heap, and is reused.
type pollDescriptor struct {
	_ permanent

	lock        mutex
	fd          uintptr
	generation  uint16 // tells events that were under way for its previous use
	closing     bool
	unpollable  bool
	read, write pollDirection
	nextUnused  *pollDescriptor
}

// pollDirection is the state of reading or of writing. Only one goroutine at a time waits for each.
type pollDirection struct {
	owner    *pollDescriptor
	ready    bool
	waiter   *g
	deadline int64 // by nanotime; 0 for none, and negative once it has passed
	timer    timer
}

// The results that package internal/poll expects.
const (
	pollProceed = iota
	pollClosing
	pollTimedOut
	pollUnpollable
)

// generationShift puts the generation above the address in the tag that epoll hands back.
const generationShift = 48

//go:linkname openDescriptor internal/poll.runtime_pollOpen
func openDescriptor(fd uintptr) (*pollDescriptor, int) {
	lock(&poller.lock)
	d := poller.unused
	if d == nil {
		d = (*pollDescriptor)(persistentAlloc(unsafe.Sizeof(pollDescriptor{})))
		d.read.initialize(d)
		d.write.initialize(d)
	}
	poller.unused = d.nextUnused
	unlock(&poller.lock)

	lock(&d.lock)
	d.fd, d.closing, d.unpollable = fd, false, false
	d.read.ready, d.write.ready = false, false
	unlock(&d.lock)
	tag := uintptr(unsafe.Pointer(d)) | uintptr(d.generation)<<generationShift
	if errno := controlEpoll(epollAdd, fd, eventReadable|eventWritable|eventPeerClosed|eventEdges, tag); errno != 0 {
		d.recycle()
		return nil, int(errno)
	}
	return d, 0
}

func (side *pollDirection) initialize(owner *pollDescriptor) {
	side.owner = owner
	side.timer.initialize(expireDeadline, side, nil)
}

//go:linkname closeDescriptor internal/poll.runtime_pollClose
func closeDescriptor(d *pollDescriptor) {
	controlEpoll(epollDelete, d.fd, 0, 0)
	d.recycle()
}

func (d *pollDescriptor) recycle() {
	lock(&d.lock)
	d.generation++
	unlock(&d.lock)
	lock(&poller.lock)
	d.nextUnused, poller.unused = poller.unused, d
	unlock(&poller.lock)
}

func (d *pollDescriptor) direction(mode int) *pollDirection {
	if mode == 'r' {
		return &d.read
	}
	return &d.write
}

func (side *pollDirection) obstacle() int {
	switch d := side.owner; {
	case d.closing:
		return pollClosing
	case side.deadline < 0:
		return pollTimedOut
	case d.unpollable && side == &d.read:
		return pollUnpollable
	}
	return pollProceed
}

// prepareIO comes before an attempt to read or write, which will find out about earlier events by itself.
//
//go:linkname prepareIO internal/poll.runtime_pollReset
func prepareIO(d *pollDescriptor, mode int) int {
	side := d.direction(mode)
	lock(&d.lock)
	side.ready = false
	result := side.obstacle()
	unlock(&d.lock)
	return result
}

//go:linkname awaitIO internal/poll.runtime_pollWait
func awaitIO(d *pollDescriptor, mode int) int {
	side := d.direction(mode)
	lock(&d.lock)
	for !side.ready && side.obstacle() == pollProceed {
		side.waiter = getg()
		getg().processor.ioWaiters++
		park(&d.lock, waitIO)
		lock(&d.lock)
		getg().processor.ioWaiters--
	}
	side.ready = false
	result := side.obstacle()
	unlock(&d.lock)
	return result
}

// awaitCanceledIO is used only on Windows.
//
//go:linkname awaitCanceledIO internal/poll.runtime_pollWaitCanceled
func awaitCanceledIO(d *pollDescriptor, mode int) {
	awaitIO(d, mode)
}

// takeWaiter needs the descriptor's lock.
func (side *pollDirection) takeWaiter(woken *goroutineQueue) {
	if gp := side.waiter; gp != nil {
		side.waiter = nil
		gp.endWait()
		woken.push(gp)
	}
}

func reportEvents(tag uintptr, events uint32, woken *goroutineQueue) {
	d := (*pollDescriptor)(unsafe.Pointer(tag & (1<<generationShift - 1)))
	lock(&d.lock)
	if d.generation == uint16(tag>>generationShift) {
		d.unpollable = events == eventError
		if events&(eventReadable|eventPeerClosed|eventHangUp|eventError) != 0 {
			d.read.ready = true
			d.read.takeWaiter(woken)
		}
		if events&(eventWritable|eventHangUp|eventError) != 0 {
			d.write.ready = true
			d.write.takeWaiter(woken)
		}
	}
	unlock(&d.lock)
}

// setIODeadline takes a duration from now: 0 for no deadline, and negative for one that has passed.
//
//go:linkname setIODeadline internal/poll.runtime_pollSetDeadline
func setIODeadline(d *pollDescriptor, duration int64, mode int) {
	deadline := duration
	if duration > 0 {
		needTimers()
		now := nanotime()
		deadline = now + min(duration, never-now)
	}
	var woken goroutineQueue
	lock(&d.lock)
	if mode != 'w' && !d.closing {
		d.read.setDeadline(deadline, &woken)
	}
	if mode != 'r' && !d.closing {
		d.write.setDeadline(deadline, &woken)
	}
	unlock(&d.lock)
	readyAll(&woken)
}

func (side *pollDirection) setDeadline(deadline int64, woken *goroutineQueue) {
	if deadline > 0 || side.deadline > 0 {
		side.timer.reset(max(deadline, 0), 0)
	}
	side.deadline = deadline
	if deadline < 0 {
		side.takeWaiter(woken)
	}
}

// expireDeadline is a timer's function. The deadline may have been moved since the timer fired.
func expireDeadline(direction any, _ uintptr, _ int64) {
	side := direction.(*pollDirection)
	var woken goroutineQueue
	lock(&side.owner.lock)
	if side.deadline > 0 && side.deadline <= nanotime() {
		side.setDeadline(-1, &woken)
	}
	unlock(&side.owner.lock)
	readyAll(&woken)
}

// interruptIO comes before closing, and ends all waits.
//
//go:linkname interruptIO internal/poll.runtime_pollUnblock
func interruptIO(d *pollDescriptor) {
	var woken goroutineQueue
	lock(&d.lock)
	d.closing = true
	for _, side := range [...]*pollDirection{&d.read, &d.write} {
		side.setDeadline(0, &woken)
		side.takeWaiter(&woken)
	}
	unlock(&d.lock)
	readyAll(&woken)
}
