//go:build !ugoc_minimal

package runtime

// The trimmer gives stack memory that the program has stopped needing back to the system: the segments that no
// goroutine has taken for a whole round, and the pages below the frames of goroutines that once went deep. It runs on
// the monitor's thread while the program goes on, and holds up only the goroutine whose pages it is releasing.
type trimmerState struct {
	roundTimer

	unvisited int                 // this round has yet to visit the first so many goroutines
	surplus   [segmentClasses]int // and to cool so many segments
}

var trimmer trimmerState

const (
	// A round visits every goroutine, so the more there are, the longer the pause before the next.
	trimInterval         = second
	intervalPerGoroutine = 5 * microsecond

	// The monitor has other duties, so one step is limited.
	visitsPerStep   = 8192
	visitsPerLock   = 128
	releasesPerStep = 256

	// busyMargin is how much stays below the frames of a goroutine that has run lately.
	busyMargin = 1 << 20

	// A goroutine's idleRounds are 0 if it has run since the last round, and then one of these.
	roundsSeenIdle = 1
	roundsTrimmed  = 2
)

// step does a little work, and returns when it should be called again.
func (t *trimmerState) step(now int64) int64 {
	if t.visitSome() || t.coolSome() {
		return now
	}
	next, begins := t.poll(now, trimInterval+int64(len(allGoroutines()))*intervalPerGoroutine)
	if begins {
		t.beginRound()
	}
	return next
}

func (t *trimmerState) beginRound() {
	t.unvisited = len(allGoroutines())
	for class := range segmentPools {
		pool := &segmentPools[class]
		lock(&pool.lock)
		t.surplus[class] = min(pool.neverTaken, pool.warm.length)
		unlock(&pool.lock)
	}
	poolCachedSegments()
	for class := range segmentPools {
		pool := &segmentPools[class]
		lock(&pool.lock)
		if pool.neverTaken = pool.warm.length - t.surplus[class]; pool.neverTaken > 0 {
			t.want()
		}
		unlock(&pool.lock)
	}
	// A goroutine gives up its spare segments only when it is switched out.
	for _, p := range activeProcessors() {
		p.requestYield(false)
	}
}

func (t *trimmerState) visitSome() (worked bool) {
	worked = t.unvisited > 0
	for end, releases := max(t.unvisited-visitsPerStep, 0), 0; t.unvisited > end && releases < releasesPerStep; {
		if gp := t.findCandidate(); gp != nil && t.visit(gp) {
			releases++
		}
	}
	return worked
}

// findCandidate passes over a few goroutines at most. It reads their list under the lock, because the collector does
// not see the monitor's stack.
func (t *trimmerState) findCandidate() (found *g) {
	lock(&goroutines.lock)
	for end := max(t.unvisited-visitsPerLock, 0); t.unvisited > end && found == nil; {
		t.unvisited--
		if gp := goroutines.all[t.unvisited]; gp.mayNeedTrimming() {
			found = gp
		}
	}
	unlock(&goroutines.lock)
	return found
}

func (gp *g) mayNeedTrimming() bool {
	return gp.wentDeep && gp.idleRounds < roundsTrimmed
}

// visit trims a stack if its goroutine has waited for a whole round. One that is busy would only touch its pages again.
func (t *trimmerState) visit(gp *g) (released bool) {
	if !gp.tryClaimStack() {
		if gp.state == stateRunning {
			t.want()
		}
		return false
	}
	if gp.idleRounds == roundsSeenIdle {
		released = gp.trimClaimed()
	} else {
		released = gp.segment.releaseBelow(gp.savedSP.Load(), busyMargin)
		gp.idleRounds = roundsSeenIdle
		t.want()
	}
	gp.releaseStack()
	return released
}

func (t *trimmerState) coolSome() (worked bool) {
	for class, surplus := range t.surplus {
		if surplus > 0 {
			segmentPools[class].cool(min(surplus, releasesPerStep))
			t.surplus[class] -= releasesPerStep
			return true
		}
	}
	return false
}

func (gp *g) trimClaimed() (released bool) {
	gp.idleRounds = roundsTrimmed
	// A goroutine can go deep unnoticed as long as it is in a large segment.
	gp.wentDeep = gp.segment.class != slotClass
	return gp.segment.releaseBelow(gp.savedSP.Load(), 0)
}

// releaseBelow does nothing if assembly has taken the goroutine to a stack of its own.
func (segment *stackSegment) releaseBelow(sp, margin uintptr) (released bool) {
	return segment != &noStack && segment.low+margin < sp && sp <= segment.high && releaseMemory(segment.low, sp-margin)
}

// shedSegments comes before a goroutine that has gone deep is switched out. Inlined, it would put a variable into a
// frame of every waiting goroutine, and a stale word there would keep a dead object.
//
//go:nosplit
//go:noinline
func (gp *g) shedSegments(p *processor) {
	gp.segment.dropFollowing(p)
	trimmer.want()
}

// releaseStackMemory does at once, for debug.FreeOSMemory, what the trimmer would do to a program that stood still.
func releaseStackMemory() {
	for _, other := range allGoroutines() {
		gp := acquirem()
		if other == gp {
			gp.trimOwnStack()
		} else if other.mayNeedTrimming() && other.tryClaimStack() {
			other.trimClaimed()
			other.releaseStack()
		}
		releasem(gp)
	}
	poolCachedSegments()
	for class := range segmentPools {
		for segmentPools[class].cool(releasesPerStep) == releasesPerStep {
		}
	}
}

//go:noinline
func (gp *g) trimOwnStack() {
	gp.segment.releaseBelow(framePointer(), stackReserve)
	gp.segment.dropFollowing(gp.processor)
}
