//go:build ugoc_minimal

package runtime

import "unsafe"

// Locks call the runtime only when they are contended, which with one goroutine is a deadlock.

func acquireSemaphore(count *uint32, operation string) {
	if *count == 0 {
		deadlock(operation)
	}
	*count--
}

//go:linkname syncAcquire sync.runtime_Semacquire
func syncAcquire(count *uint32) { acquireSemaphore(count, "waiting for a semaphore") }

//go:linkname syncAwaitGroup sync.runtime_SemacquireWaitGroup
func syncAwaitGroup(count *uint32, _ bool) { acquireSemaphore(count, "sync.WaitGroup.Wait") }

//go:linkname syncAwaitReadLock sync.runtime_SemacquireRWMutexR
func syncAwaitReadLock(count *uint32, _ bool, _ int) { acquireSemaphore(count, "sync.RWMutex.RLock") }

//go:linkname syncAwaitWriteLock sync.runtime_SemacquireRWMutex
func syncAwaitWriteLock(count *uint32, _ bool, _ int) { acquireSemaphore(count, "sync.RWMutex.Lock") }

//go:linkname syncAwaitMutex internal/sync.runtime_SemacquireMutex
func syncAwaitMutex(count *uint32, _ bool, _ int) { acquireSemaphore(count, "sync.Mutex.Lock") }

//go:linkname pollAcquire internal/poll.runtime_Semacquire
func pollAcquire(count *uint32) { acquireSemaphore(count, "waiting for a file that is in use") }

//go:linkname syncRelease sync.runtime_Semrelease
func syncRelease(count *uint32, _ bool, _ int) { *count++ }

//go:linkname syncReleaseMutex internal/sync.runtime_Semrelease
func syncReleaseMutex(count *uint32, _ bool, _ int) { *count++ }

//go:linkname pollRelease internal/poll.runtime_Semrelease
func pollRelease(count *uint32) { *count++ }

//go:linkname syncCanSpin internal/sync.runtime_canSpin
func syncCanSpin(int) bool { return false }

//go:linkname syncSpin internal/sync.runtime_doSpin
func syncSpin() {}

// syncNanotime would tell how long a goroutine has waited.
//
//go:linkname syncNanotime internal/sync.runtime_nanotime
func syncNanotime() int64 { return 0 }

//go:linkname syncThrow sync.throw
func syncThrow(message string) { throw(message) }

//go:linkname syncFatal sync.fatal
func syncFatal(message string) { fatal(message) }

//go:linkname mutexThrow internal/sync.throw
func mutexThrow(message string) { throw(message) }

//go:linkname mutexFatal internal/sync.fatal
func mutexFatal(message string) { fatal(message) }

//go:linkname condAdd sync.runtime_notifyListAdd
func condAdd(unsafe.Pointer) uint32 { return 0 }

//go:linkname condWait sync.runtime_notifyListWait
func condWait(unsafe.Pointer, uint32) { deadlock("sync.Cond.Wait") }

//go:linkname condBroadcast sync.runtime_notifyListNotifyAll
func condBroadcast(unsafe.Pointer) {}

//go:linkname condSignal sync.runtime_notifyListNotifyOne
func condSignal(unsafe.Pointer) {}

//go:linkname condCheckSize sync.runtime_notifyListCheck
func condCheckSize(uintptr) {}

//go:linkname syncPin sync.runtime_procPin
func syncPin() int { return 0 }

//go:linkname syncUnpin sync.runtime_procUnpin
func syncUnpin() {}

//go:linkname atomicPin sync/atomic.runtime_procPin
func atomicPin() int { return 0 }

//go:linkname atomicUnpin sync/atomic.runtime_procUnpin
func atomicUnpin() {}

// A bubble of testing/synctest is a group of goroutines, so there never is one.

//go:linkname bubbleRun internal/synctest.Run
func bubbleRun(func()) { unavailable("testing/synctest") }

//go:linkname bubbleWait internal/synctest.Wait
func bubbleWait() { unavailable("testing/synctest") }

//go:linkname bubbleIsCurrent internal/synctest.IsInBubble
func bubbleIsCurrent() bool { return false }

//go:linkname bubbleAssociate internal/synctest.associate
func bubbleAssociate(unsafe.Pointer) int { return 0 }

//go:linkname bubbleDisassociate internal/synctest.disassociate
func bubbleDisassociate(unsafe.Pointer) {}

//go:linkname bubbleIsAssociated internal/synctest.isAssociated
func bubbleIsAssociated(unsafe.Pointer) bool { return false }

//go:linkname bubbleAcquire internal/synctest.acquire
func bubbleAcquire() any { return nil }

//go:linkname bubbleRelease internal/synctest.release
func bubbleRelease(any) {}

//go:linkname bubbleEnter internal/synctest.inBubble
func bubbleEnter(_ any, f func()) { f() }
