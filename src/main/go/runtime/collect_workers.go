//go:build !ugoc_minimal

package runtime

import "internal/runtime/atomic"

// What does not fit in a pause is done in slices: by workers, which are goroutines, and by goroutines that allocate.
// Nobody keeps any work from one slice to the next, so a pause finds all of it shared.

var workers [maxMarkers]daemon

var upkeep daemon

var awaiting struct {
	lock       mutex
	goroutines goroutineQueue
	wantsStart atomic.Bool
}

const (
	// workSlice is how long a goroutine that has become runnable may have to wait for the collector.
	workSlice = 200 * microsecond

	sweepAfterPause = 200 * microsecond

	// A program that has collected before does so at least this often, so that finalizers run and memory goes back.
	idleCollectionInterval = 120 * second
)

// workerCount leaves a processor to the program, which then also looks for I/O, unless that waits for the collection.
func workerCount() int {
	if collector.forced {
		return markerCount()
	}
	return max(markerCount()-1, 1)
}

func callWorker(index int) {
	worker := &workers[index]
	if !worker.started {
		gp := acquirem()
		worker.startOnce(func() { runWorker(index) })
		releasem(gp)
	}
	worker.call()
}

// runWorker takes all of an idle processor's time, and a quarter of a busy one's.
func runWorker(index int) {
	const longestTurn = 3 * millisecond
	// Its registers are full of what it marked last time, and it stores pointers only while the world cannot stop.
	gp := acquirem()
	gp.scan.ranIn = everyRound
	releasem(gp)
	for {
		workers[index].awaitCall()
		if finished := records.collections.Load(); awaiting.wantsStart.Load() {
			startCollection(forcedCollection, finished)
		}
		for turnEnd := int64(0); workOneSlice(&records.backgroundTime); {
			if index+1 < workerCount() && hasMarkingWork() {
				callWorker(index + 1)
			}
			if left := nanotime(); left >= turnEnd {
				Gosched()
				back := nanotime()
				turnEnd = back + min((back-left)/3-workSlice, longestTurn)
			}
		}
	}
}

// workOneSlice adds its time to an account. It reports false if nothing can be done now.
func workOneSlice(account *atomic.Int64) (worked bool) {
	gp := acquirem()
	start, round, phase := nanotime(), marking.round, collector.phase.Load()
	switch phase {
	case phaseMarking:
		worked = gp.thread.ownMarker().markBeside(start + workSlice)
		creditMarking()
	case phaseSweeping:
		worked = sweepUntil(start + workSlice)
	}
	account.Add(nanotime() - start)
	releasem(gp)
	if phase == phaseMarking && isRoundOver() {
		endRound(round)
		return true
	}
	return worked
}

// help is a slice by a goroutine of the program. It may have taken the last work, over which the workers fell asleep.
func help() (worked bool) {
	worked = workOneSlice(&records.assistTime)
	if worked && collector.phase.Load() != phaseIdle {
		callWorker(0)
	}
	return worked
}

// awaitCollection returns when the collection that is under way has ended. If there is none, it may have a worker start a
// full one. The caller does no part of that: stopped in the midst of it, it would have its registers taken for pointers.
func awaitCollection(mayStart bool) {
	lock(&awaiting.lock)
	if collector.phase.Load() == phaseIdle {
		if !mayStart {
			unlock(&awaiting.lock)
			return
		}
		awaiting.wantsStart.Store(true)
		callWorker(0)
	}
	awaiting.goroutines.push(getg())
	park(&awaiting.lock, waitSemaphore)
}

// endAwaiting ends the phase under the lock, so that no request for the next collection is taken for an old one.
func endAwaiting() {
	var woken goroutineQueue
	lock(&awaiting.lock)
	awaiting.wantsStart.Store(false)
	collector.phase.Store(phaseIdle)
	awaiting.goroutines.moveTo(&woken, awaiting.goroutines.length)
	unlock(&awaiting.lock)
	readyAll(&woken)
}

// needUpkeep starts the goroutine that starts collections on behalf of the monitor, which cannot.
func needUpkeep() {
	upkeep.startOnce(func() {
		for {
			upkeep.awaitCall()
			if finished := records.collections.Load(); nanotime() >= nextTimedCollection() {
				startCollection(timedKind(), finished)
			}
		}
	})
}

// scheduleUpkeep is the monitor's. It returns when it should be called again.
func scheduleUpkeep(now int64) int64 {
	due := nextTimedCollection()
	if now < due {
		return due
	}
	upkeep.call()
	return now + second
}

func nextTimedCollection() int64 {
	last := records.lastFullEnd.Load()
	switch {
	case last == 0 || atomic.Loadint32(&pacer.percent) < 0:
		return never
	case collector.stress && !collector.checking && scheduler.idleCount.Load() < processors.inUse.Load():
		return records.lastEnd.Load() + 4*records.lastLength.Load() // also catch loops that do not allocate
	}
	return last + idleCollectionInterval
}

func timedKind() collectionKind {
	if collector.stress {
		return pacer.nextKind
	}
	return fullCollection
}
