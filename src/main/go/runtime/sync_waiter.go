//go:build !ugoc_minimal

package runtime

import (
	"internal/runtime/atomic"
	"unsafe"
)

// waiter is a goroutine's place in the queue of a channel.
// It lies on that goroutine's stack, which never moves, so waiting allocates nothing.
type waiter struct {
	_ permanent

	next, previous *waiter
	goroutine      *g
	value          unsafe.Pointer // what to send, or where to receive, which may be nil
	inSelect       bool           // the goroutine waits in other queues too
	queued         bool
	succeeded      bool // false if it was woken because the channel was closed
}

type waitQueue struct {
	first, last *waiter
}

// isEmpty may be called without the lock, for a hint.
func (q *waitQueue) isEmpty() bool {
	return atomic.Loadp(unsafe.Pointer(&q.first)) == nil
}

func (q *waitQueue) push(w *waiter) {
	w.next, w.previous, w.queued = nil, q.last, true
	if q.last == nil {
		q.first = w
	} else {
		q.last.next = w
	}
	q.last = w
}

func (q *waitQueue) remove(w *waiter) {
	w.queued = false
	if w.previous == nil {
		q.first = w.next
	} else {
		w.previous.next = w.next
	}
	if w.next == nil {
		q.last = w.previous
	} else {
		w.next.previous = w.previous
	}
	w.next, w.previous = nil, nil // those of reflect.Select lie in the heap
}

// claim removes and returns the first waiter that the caller may complete, or nil.
// The waiters of a select compete for their goroutine, and those that lose are dropped.
func (q *waitQueue) claim() *waiter {
	for q.first != nil {
		w := q.first
		q.remove(w)
		if !w.inSelect || w.goroutine.selectWinner.CompareAndSwap(0, uintptr(unsafe.Pointer(w))) {
			return w
		}
	}
	return nil
}
