//go:build race

package runtime

import "unsafe"

// What the memory model promises of channels, timers and finalizers, as releases and acquisitions.

// RaceAcquire orders what the goroutine does next after all that came before the releases of an address.
func RaceAcquire(addr unsafe.Pointer) { raceAcquire(addr) }

// RaceRelease offers what the goroutine has done to later calls of RaceAcquire, in place of earlier releases.
func RaceRelease(addr unsafe.Pointer) { raceSynchronize(tsanRelease, getg(), addr) }

// RaceReleaseMerge is RaceRelease, but earlier releases of the address stay in force.
func RaceReleaseMerge(addr unsafe.Pointer) { raceRelease(addr) }

// RaceDisable hides the goroutine's synchronization from the race detector until RaceEnable. Its accesses still count.
func RaceDisable() {
	state := &getg().race
	if state.ignoring++; state.ignoring == 1 && state.context != 0 {
		tsanCall(tsanBeginIgnoring, state.context, 0, 0, 0)
	}
}

// RaceEnable undoes one call of RaceDisable.
func RaceEnable() {
	state := &getg().race
	if state.ignoring--; state.ignoring == 0 && state.context != 0 {
		tsanCall(tsanEndIgnoring, state.context, 0, 0, 0)
	}
}

//go:linkname libraryRaceAcquire internal/race.Acquire
func libraryRaceAcquire(p unsafe.Pointer) { RaceAcquire(p) }

//go:linkname libraryRaceRelease internal/race.Release
func libraryRaceRelease(p unsafe.Pointer) { RaceRelease(p) }

//go:linkname libraryRaceReleaseMerge internal/race.ReleaseMerge
func libraryRaceReleaseMerge(p unsafe.Pointer) { RaceReleaseMerge(p) }

//go:linkname libraryRaceDisable internal/race.Disable
func libraryRaceDisable() { RaceDisable() }

//go:linkname libraryRaceEnable internal/race.Enable
func libraryRaceEnable() { RaceEnable() }

// racePassSlot needs the channel's lock. Each use of a place in the buffer comes after the one before it. So a receive
// follows its send, and a send the receive that has made room for it. Elements without a size all share one place.
func racePassSlot(c *hchan, offset uintptr, gp *g) {
	if c.elementSize != 0 {
		raceSynchronize(tsanReleaseAcquire, gp, c.slot(offset))
		return
	}
	raceSynchronize(tsanAcquire, gp, unsafe.Pointer(&c.capacity))
	raceSynchronize(tsanRelease, gp, unsafe.Pointer(&c.capacity))
}

// raceHandOver needs the channel's lock. A value goes straight between the running goroutine and one that waits.
func raceHandOver(c *hchan, waiting *g) {
	if c.capacity > 0 {
		// The receiver's past is hidden from the sender, just as if the value had gone through the empty buffer.
		racePassSlot(c, 0, getg())
		racePassSlot(c, 0, waiting)
		c.oldest = (c.oldest + 1) % c.capacity
		return
	}
	meeting := unsafe.Pointer(&c.capacity)
	raceSynchronize(tsanRelease, getg(), meeting)
	raceSynchronize(tsanAcquire, waiting, meeting)
	raceSynchronize(tsanRelease, waiting, meeting)
	raceSynchronize(tsanAcquire, getg(), meeting)
}

// raceSeeClosed orders a goroutine after the closing of a channel.
func raceSeeClosed(c *hchan, gp *g) {
	raceSynchronize(tsanAcquire, gp, unsafe.Pointer(&c.closed))
}

// raceWrapTimer makes a timer's function follow the calls that have set the timer, and nothing else. It gets a context of
// its own, since whoever fires the timer has nothing to do with it.
func raceWrapTimer(t *timer) {
	function := t.function
	t.function = func(argument any, sequence uintptr, lateness int64) {
		gp := getg()
		own := gp.race
		gp.race = newRaceState(0, codeOf(goexit)+1)
		raceAcquire(unsafe.Pointer(t))
		function(argument, sequence, lateness)
		raceEnd(gp)
		gp.race = own
	}
}

// raceRunCallback orders a finalizer or a cleanup after all that the program did before its object was found dead.
// Finalizers follow each other, but cleanups may run at the same time, so each of those gets a context of its own.
func raceRunCallback(q *callbackQueue, run func(unsafe.Pointer), object unsafe.Pointer) {
	gp := getg()
	if gp.race.context == 0 {
		raceStart(gp)
	}
	if added := q.added; added != gp.race.callbacksSeen {
		gp.race.callbacksSeen = added
		tsanCall(tsanAcquireAll, gp.race.context, 0, 0, 0)
	}
	if q == &finalizers {
		run(object)
		return
	}
	own := gp.race
	raceStart(gp)
	run(object)
	raceEnd(gp)
	gp.race = own
}
