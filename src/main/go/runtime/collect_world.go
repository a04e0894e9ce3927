//go:build !ugoc_minimal

package runtime

import "internal/runtime/atomic"

// The world is stopped when every processor but one is idle. Goroutines in system calls go on, but cannot return.

var (
	worldSemaphore uint32 = 1
	worldFrozen    atomic.Bool
)

// signalDelay is how long a goroutine has to reach a stack check before it is interrupted.
const signalDelay = 20 * microsecond

// interruptDelay comes on top with GODEBUG=asyncpreemptoff=1. A signal remains the last resort, because inlining
// leaves loops without a stack check that have one under gc.
var interruptDelay int64

// acquireWorld waits for the right to stop the world.
func acquireWorld() {
	semacquire(&worldSemaphore, false, waitSemaphore)
}

func releaseWorld() {
	semrelease(&worldSemaphore, false)
}

func withWorldStopped(f func()) {
	acquireWorld()
	stopTheWorld()
	f()
	startTheWorld()
	releaseWorld()
}

func stopTheWorld() {
	own := acquirem().processor
	noteWorld(worldStops)
	lock(&scheduler.lock)
	scheduler.stopping.Store(true)
	unlock(&scheduler.lock)
	awaitIdleProcessors(own, never)
	noteWorld(worldHasStopped)
}

// awaitIdleProcessors asks every other processor to stop, again and again, as a request can get lost.
func awaitIdleProcessors(own *processor, deadline int64) {
	others := processors.inUse.Load()
	if own != nil {
		others--
	}
	var nextRequest, interruptFrom int64
	for attempt := 0; scheduler.idleCount.Load() < others; attempt++ {
		if now := nanotime(); now > deadline {
			return
		} else if now >= nextRequest {
			if nextRequest == 0 {
				interruptFrom = now + interruptDelay
			}
			for _, p := range activeProcessors() {
				if p != own && !p.reclaimFromSyscall() {
					p.requestYield(now > interruptFrom)
				}
			}
			nextRequest = now + signalDelay
		}
		backOff(attempt)
	}
}

func startTheWorld() {
	gp := getg()
	noteWorld(worldStarts)
	for worldFrozen.Load() {
		sleepThread(second)
	}
	lock(&scheduler.lock)
	scheduler.stopping.Store(false)
	// A processor that was stopped with work gets a thread at once, and need not wait to be robbed.
	for link := &scheduler.idleProcessors; *link != nil && !scheduler.stopping.Load(); {
		p := *link
		if !p.hasWork() {
			link = &p.nextIdle
			continue
		}
		*link = p.nextIdle
		scheduler.idleCount.Add(-1)
		employThread(p, taskRun)
		lock(&scheduler.lock)
		link = &scheduler.idleProcessors
	}
	unlock(&scheduler.lock)
	if isWorkWaiting(true) || isWatcherWanted() {
		wakeWorker()
	}
	releasem(gp)
}

// freezeWorld stops other goroutines for good, as far as that is possible in a moment, before a fatal report.
func freezeWorld() {
	gp := acquirem()
	worldFrozen.Store(true)
	scheduler.stopping.Store(true)
	// The failure may have happened under the scheduler's lock, which stopping the others needs.
	for attempt := 0; scheduler.lock.held.Load() != 0; attempt++ {
		if attempt > 200 {
			return
		}
		backOff(attempt)
	}
	own := gp.thread.processor
	if gp.thread.current.state == stateInSyscall {
		own = nil
	}
	awaitIdleProcessors(own, nanotime()+20*millisecond)
}
