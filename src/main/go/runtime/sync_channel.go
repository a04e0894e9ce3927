//go:build !ugoc_minimal

package runtime

import (
	"internal/runtime/atomic"
	"unsafe"
)

// Channels, select and semaphores keep these true:
//   - A waiter lies on its goroutine's stack, and is out of every queue before that goroutine leaves the operation.
//   - Whoever claims a waiter completes its operation, by moving the value or taking the permit, and makes it ready
//     only after unlocking. So a goroutine that wakes never tries again. Of the waiters of a select, only one can be
//     claimed.
//   - Channels are locked in the order of their addresses, and a timer's queue before its channel.
//
// A look without the lock may find a channel ready that no longer is. Waiters are served in order, but a newcomer may
// take a semaphore's permit ahead of them. The choice of a select is even, but comes from the cheap generator.

// hchan is a channel. Receivers wait only while its buffer is empty, and senders only while it is full.
type hchan struct {
	// The pointers that the collector must follow come first: see channelMask.
	buffer unsafe.Pointer
	timer  *timer  // that feeds it, if any
	bubble *bubble // that it was made in, if any

	lock               mutex
	count, capacity    uintptr
	oldest             uintptr // the index in the buffer of the value to receive next
	elementSize        uint16  // the compiler and reflect refuse larger elements
	hasPointers        bool
	closed             atomic.Uint32
	senders, receivers waitQueue
}

const channelMask = 0b111

// outcome is the result of trying to send or receive without waiting.
type outcome uint8

const (
	wouldBlock outcome = iota
	transferred
	foundClosed
)

func makechan(t *chantype, size int) *hchan {
	const header = unsafe.Sizeof(hchan{})
	elementSize := t.Elem.Size_
	if size < 0 || elementSize != 0 && uintptr(size) > (maxAlloc-header)/elementSize {
		panic(plainError("makechan: size out of range"))
	}
	var c *hchan
	if bytes := uintptr(size) * elementSize; bytes == 0 || header+bytes > maxMaskedSize {
		c = (*hchan)(newWithMask(header, channelMask))
		c.buffer = mallocgc(bytes, t.Elem, false)
	} else {
		mask := uintptr(channelMask)
		if t.Elem.Pointers() {
			mask |= pointerMask(t.Elem, bytes) << (header / wordSize)
		}
		c = (*hchan)(newWithMask(header+bytes, mask))
		c.buffer = unsafe.Add(unsafe.Pointer(c), header)
	}
	c.capacity, c.elementSize, c.bubble = uintptr(size), uint16(elementSize), getg().bubble
	c.hasPointers = t.Elem.Pointers()
	return c
}

// slot returns the place in the buffer that follows the oldest value by an offset, less than the capacity.
func (c *hchan) slot(offset uintptr) unsafe.Pointer {
	index := c.oldest + offset
	if index >= c.capacity {
		index -= c.capacity
	}
	return unsafe.Add(c.buffer, index*uintptr(c.elementSize))
}

// move copies a value, unless the receiver has no use for it.
func (c *hchan) move(to, from unsafe.Pointer) {
	switch {
	case to == nil || c.elementSize == 0:
	case c.elementSize == wordSize && c.hasPointers:
		*(*unsafe.Pointer)(to) = *(*unsafe.Pointer)(from)
	case c.elementSize == wordSize:
		*(*uint64)(to) = *(*uint64)(from)
	case c.hasPointers:
		memmove(to, from, uintptr(c.elementSize))
	default:
		moveWithoutBarrier(to, from, uintptr(c.elementSize))
	}
}

// trySend needs the lock. If it completes a receiver, the caller must make that goroutine ready after unlocking.
func (c *hchan) trySend(value unsafe.Pointer) (outcome, *g) {
	if c.closed.Load() != 0 {
		return foundClosed, nil
	}
	if receiver := c.receivers.claim(); receiver != nil {
		if raceEnabled {
			raceHandOver(c, receiver.goroutine)
		}
		noteStackWritten(receiver.goroutine)
		c.move(receiver.value, value)
		receiver.succeeded = true
		return transferred, receiver.goroutine
	}
	if c.count == c.capacity {
		return wouldBlock, nil
	}
	if raceEnabled {
		racePassSlot(c, c.count, getg())
	}
	c.move(c.slot(c.count), value)
	c.count++
	return transferred, nil
}

// tryReceive is like trySend.
func (c *hchan) tryReceive(into unsafe.Pointer) (outcome, *g) {
	sender := c.senders.claim()
	switch {
	case c.count > 0:
		if raceEnabled {
			racePassSlot(c, 0, getg())
			if sender != nil {
				racePassSlot(c, 0, sender.goroutine)
			}
		}
		oldest := c.slot(0)
		c.move(into, oldest)
		if c.oldest++; c.oldest == c.capacity {
			c.oldest = 0
		}
		if sender == nil {
			c.clear(oldest) // or the buffer would keep alive what the value points to
			c.count--
			return transferred, nil
		}
		c.move(oldest, sender.value) // the buffer was full, so that place is now the newest
	case sender != nil:
		if raceEnabled {
			raceHandOver(c, sender.goroutine)
		}
		c.move(into, sender.value)
	case c.closed.Load() != 0:
		if raceEnabled {
			raceSeeClosed(c, getg())
		}
		c.clear(into)
		return foundClosed, nil
	default:
		return wouldBlock, nil
	}
	sender.succeeded = true
	return transferred, sender.goroutine
}

func (c *hchan) clear(value unsafe.Pointer) {
	switch {
	case value == nil || c.elementSize == 0:
	case c.elementSize == wordSize:
		memclrNoHeapPointers(value, wordSize)
	default:
		memclrNoHeapPointers(value, uintptr(c.elementSize))
	}
}

// mayBeReady looks without the lock. If it reports false, the operation could not have proceeded at some moment
// during the call: a channel never reopens, so it was open when the other condition was read.
func (c *hchan) mayBeReady(send bool) bool {
	var ready bool
	switch {
	case c.capacity > 0 && send:
		ready = atomic.Loaduintptr(&c.count) < c.capacity
	case c.capacity > 0:
		ready = atomic.Loaduintptr(&c.count) > 0
	case send:
		ready = !c.receivers.isEmpty()
	default:
		ready = !c.senders.isEmpty()
	}
	return ready || c.closed.Load() != 0
}

// unlockAndReady ends an attempt to send or receive.
func (c *hchan) unlockAndReady(partner *g) {
	unlock(&c.lock)
	if partner != nil {
		ready(partner)
	}
}

// await unlocks the channel and waits in one of its queues. It reports false if the channel was closed instead.
func (c *hchan) await(queue *waitQueue, value unsafe.Pointer, reason, reasonInBubble waitReason) bool {
	w := waiter{goroutine: getg(), value: value}
	queue.push(unescaped(&w))
	if c.bubble != nil {
		reason = reasonInBubble
	}
	park(&c.lock, reason)
	return w.succeeded
}

func (c *hchan) checkBubble(operation string) {
	if c.bubble != nil && c.bubble != getg().bubble {
		fatal(operation + " synctest channel from outside bubble")
	}
}

func chansend1(c *hchan, value unsafe.Pointer) {
	if c == nil {
		parkForever(waitSendNil)
	}
	c.checkBubble("send on")
	if raceEnabled {
		raceReadForCaller(unsafe.Pointer(&c.closed))
	}
	lock(&c.lock)
	result, receiver := c.trySend(value)
	if result != wouldBlock {
		c.unlockAndReady(receiver)
	} else if !c.await(&c.senders, value, waitSend, waitBubbleSend) {
		result = foundClosed
	}
	if result == foundClosed {
		panicSendOnClosed()
	}
}

func panicSendOnClosed() {
	panic(plainError("send on closed channel"))
}

func chanrecv2(c *hchan, into unsafe.Pointer) (ok bool) {
	if c == nil {
		parkForever(waitReceiveNil)
	}
	c.checkBubble("receive on")
	if c.timer != nil {
		return c.receiveFromTimer(into)
	}
	return c.receive(into)
}

func (c *hchan) receive(into unsafe.Pointer) (ok bool) {
	lock(&c.lock)
	result, sender := c.tryReceive(into)
	if result == wouldBlock {
		return c.await(&c.receivers, into, waitReceive, waitBubbleReceive)
	}
	c.unlockAndReady(sender)
	return result == transferred
}

//go:noinline
func (c *hchan) receiveFromTimer(into unsafe.Pointer) (ok bool) {
	c.timer.catchUp()
	c.timer.addReceivers(1)
	ok = c.receive(into)
	c.timer.addReceivers(-1)
	return ok
}

func closechan(c *hchan) {
	if c == nil {
		panic(plainError("close of nil channel"))
	}
	c.checkBubble("close of")
	lock(&c.lock)
	if c.closed.Swap(1) != 0 {
		unlock(&c.lock)
		panic(plainError("close of closed channel"))
	}
	if raceEnabled {
		raceWriteForCaller(unsafe.Pointer(&c.closed)) // which races with a send
		raceRelease(unsafe.Pointer(&c.closed))
	}
	var woken goroutineQueue
	for w := c.receivers.claim(); w != nil; w = c.receivers.claim() {
		c.clear(w.value)
		if raceEnabled {
			raceSeeClosed(c, w.goroutine)
		}
		woken.pushFront(w.goroutine)
	}
	for w := c.senders.claim(); w != nil; w = c.senders.claim() {
		if raceEnabled {
			raceSeeClosed(c, w.goroutine)
		}
		woken.pushFront(w.goroutine)
	}
	unlock(&c.lock)
	readyAll(&woken)
}

// seemsUnbuffered is true of a timer's channel, as package time promises.
func (c *hchan) seemsUnbuffered() bool {
	return c == nil || c.timer != nil && !asyncTimerChannels.Load()
}

func chanlen(c *hchan) int {
	if c.seemsUnbuffered() {
		return 0
	}
	if c.timer != nil {
		c.timer.catchUp()
	}
	return int(atomic.Loaduintptr(&c.count))
}

func chancap(c *hchan) int {
	if c.seemsUnbuffered() {
		return 0
	}
	return int(c.capacity)
}
