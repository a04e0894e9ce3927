//go:build !ugoc_minimal

package runtime

import "internal/runtime/atomic"

// goroutineQueue is a list linked through the goroutines themselves, so adding one never allocates.
// Its user supplies the locking.
type goroutineQueue struct {
	first, last *g
	length      int32
}

// isEmpty may be called without the lock, for a hint.
func (q *goroutineQueue) isEmpty() bool {
	return atomic.Loadint32(&q.length) == 0
}

func (q *goroutineQueue) push(gp *g) {
	gp.nextInQueue = nil
	if q.first == nil {
		q.first = gp
	} else {
		q.last.nextInQueue = gp
	}
	q.last = gp
	q.length++
}

func (q *goroutineQueue) pushFront(gp *g) {
	gp.nextInQueue = q.first
	if q.first == nil {
		q.last = gp
	}
	q.first = gp
	q.length++
}

// systemPlace is the furthest back that one of the runtime's goroutines joins a run queue. The collector slows the
// program down until marking ends, so its workers must not wait for thousands of goroutines.
const systemPlace = 64

// pushRunnable is push for a processor's queue.
func (q *goroutineQueue) pushRunnable(gp *g) {
	if !gp.system || q.length <= systemPlace {
		q.push(gp)
		return
	}
	before := q.first
	for range systemPlace - 1 {
		before = before.nextInQueue
	}
	gp.nextInQueue, before.nextInQueue = before.nextInQueue, gp
	q.length++
}

// pop returns nil if the queue is empty.
func (q *goroutineQueue) pop() *g {
	gp := q.first
	if gp != nil {
		q.first = gp.nextInQueue
		q.length--
	}
	return gp
}

// moveTo moves up to count goroutines from the front of q to the back of other.
func (q *goroutineQueue) moveTo(other *goroutineQueue, count int32) {
	for range min(count, q.length) {
		other.push(q.pop())
	}
}
