//go:build !ugoc_minimal

package runtime

import (
	"internal/runtime/atomic"
	"unsafe"
)

// A semaphore is any uint32, which counts permits. Goroutines that wait for one are found by its address.

// semaphoreWaiter lies on its goroutine's stack. The first waiter for each address stands for that address's queue.
// Those of one bucket form a digital search tree: the bits of an address's hash, in turn, choose the branches on the way
// to it. So the tree is shallow without any balancing.
type semaphoreWaiter struct {
	goroutine *g
	address   *uint32
	next      *semaphoreWaiter

	last     *semaphoreWaiter    // in the first waiter only
	branches [2]*semaphoreWaiter // likewise
}

type semaphoreBucket struct {
	lock    mutex
	waiters atomic.Uintptr // how many, so that a release can usually skip the lock
	queues  uintptr        // a *semaphoreWaiter; those are on stacks, which the collector scans anyway
	_       [5]uintptr     // fills a cache line
}

const semaphoreBucketBits = 11

var semaphoreBuckets [1 << semaphoreBucketBits]semaphoreBucket

// hashOfSemaphore multiplies by an odd number, so no two addresses have the same hash. Its high bits are the best mixed.
func hashOfSemaphore(address *uint32) uint64 {
	return uint64(uintptr(unsafe.Pointer(address))) * 0x9e3779b97f4a7c15
}

func bucketOf(address *uint32) *semaphoreBucket {
	return &semaphoreBuckets[hashOfSemaphore(address)>>(64-semaphoreBucketBits)]
}

// queueOf returns the link to the first waiter for an address, or the nil link where that belongs.
func (bucket *semaphoreBucket) queueOf(address *uint32) **semaphoreWaiter {
	link := (**semaphoreWaiter)(unsafe.Pointer(&bucket.queues))
	for path := hashOfSemaphore(address) << semaphoreBucketBits; *link != nil && (*link).address != address; path <<= 1 {
		link = &(*link).branches[path>>63]
	}
	return link
}

// removeQueue puts a leaf from below in its place. The way to any of those leads through it.
func removeQueue(link **semaphoreWaiter) {
	leaf := link
	for (*leaf).branches[0] != nil || (*leaf).branches[1] != nil {
		if branches := &(*leaf).branches; branches[0] != nil {
			leaf = &branches[0]
		} else {
			leaf = &branches[1]
		}
	}
	moved := *leaf
	if *leaf = nil; leaf != link {
		moved.branches, *link = (*link).branches, moved
	}
}

func takePermit(address *uint32) bool {
	for {
		permits := atomic.Load(address)
		if permits == 0 {
			return false
		}
		if atomic.Cas(address, permits, permits-1) {
			return true
		}
	}
}

// semacquire waits for a permit, at the front of the queue if it is told to.
func semacquire(address *uint32, atFront bool, reason waitReason) {
	if takePermit(address) {
		return
	}
	bucket := bucketOf(address)
	lock(&bucket.lock)
	// A release adds its permit and then looks for waiters. Doing the opposite here means that one sees the other.
	bucket.waiters.Add(1)
	if takePermit(address) {
		bucket.waiters.Add(^uintptr(0))
		unlock(&bucket.lock)
		return
	}
	self := semaphoreWaiter{goroutine: getg(), address: address}
	w := unescaped(&self)
	link := bucket.queueOf(address)
	switch first := *link; {
	case first == nil:
		w.last, *link = w, w
	case atFront:
		w.next, w.last, w.branches, *link = first, first.last, first.branches, w
	default:
		first.last.next = w
		first.last = w
	}
	park(&bucket.lock, reason)
}

// semrelease adds a permit, and passes it to the first waiter. With handOver, that one also gets the processor.
func semrelease(address *uint32, handOver bool) {
	atomic.Xadd(address, 1)
	bucket := bucketOf(address)
	if bucket.waiters.Load() == 0 {
		return
	}
	lock(&bucket.lock)
	link := bucket.queueOf(address)
	first := *link
	if first == nil || !takePermit(address) {
		unlock(&bucket.lock)
		return
	}
	if second := first.next; second == nil {
		removeQueue(link)
	} else {
		second.last, second.branches, *link = first.last, first.branches, second
	}
	bucket.waiters.Add(^uintptr(0))
	unlock(&bucket.lock)
	readyFromSync(first.goroutine)
	if handOver && getg().locks == 0 {
		yieldBriefly()
	}
}

func readyFromSync(waiting *g) {
	if waiting.bubble != nil && waiting.reason.isDurable() && waiting.bubble != getg().bubble {
		fatal("semaphore wake of synctest goroutine from outside bubble")
	}
	ready(waiting)
}
