//go:build !ugoc_minimal

package runtime

import "unsafe"

// The roots are the globals and the stacks. A full collection scans all of them in its first round. Any other round scans
// only the globals whose cards are dirty or that assembly can write, and the stacks of the goroutines that have run since
// the round before began.

// globalRoot describes writable data with pointers: see docs/abi.md.
type globalRoot struct {
	_ permanent

	address   uintptr
	words     uintptr
	mask      *byte
	period    uint32
	isExposed bool // to assembly, which stores without a barrier
}

//go:linkname globalRootsStart __start_ugoc_roots
var globalRootsStart [0]globalRoot

//go:linkname globalRootsEnd __stop_ugoc_roots
var globalRootsEnd [0]globalRoot

var globals globalsState

type globalsState struct {
	start uintptr // of the lowest
	end   uintptr // above them all, and a whole number of pages
	bytes uintptr

	// These are there from the first collection on.
	sorted  []*globalRoot // by address
	exposed []*globalRoot
}

// globalStep is how many bytes of globals a marker claims at a time.
const globalStep = 32 << 10

func (root *globalRoot) end() uintptr {
	return root.address + root.words*wordSize
}

func measureGlobals() {
	globals.start = ^uintptr(0)
	for _, root := range linkerTable(&globalRootsStart, &globalRootsEnd) {
		globals.start = min(globals.start, root.address)
		globals.end = max(globals.end, root.end())
		globals.bytes += root.words * wordSize
	}
	globals.end = alignUp(globals.end, largestSystemPage)
}

// mayBeGlobal is true of all that a root describes, and of other static data around it.
func mayBeGlobal(address uintptr) bool {
	return cardOrigin() <= address && address < globals.end
}

// prepareRoots needs the world acquired, but not stopped.
func prepareRoots() {
	if globals.sorted != nil {
		return
	}
	table := linkerTable(&globalRootsStart, &globalRootsEnd)
	roots := unsafe.Slice((**globalRoot)(persistentAlloc(2*uintptr(len(table))*wordSize)), 2*len(table))
	for i := range table {
		roots[i] = &table[i]
	}
	mergeSort(roots[:len(table)], roots[len(table):], func(a, b *globalRoot) bool { return a.address < b.address })
	globals.exposed = roots[len(table):len(table)]
	for _, root := range roots[:len(table)] {
		if root.isExposed {
			globals.exposed = append(globals.exposed, root)
		}
	}
	// noteWritten reads the slice at any time, so its length comes last.
	globals.sorted = roots[:0]
	publicationBarrier()
	globals.sorted = roots[:len(table)]
}

// rootsFrom returns the roots that end above an address.
func rootsFrom(address uintptr) []*globalRoot {
	roots := globals.sorted
	low, high := 0, len(roots)
	for low < high {
		if middle := (low + high) / 2; roots[middle].end() <= address {
			low = middle + 1
		} else {
			high = middle
		}
	}
	return roots[low:]
}

// scanGlobals also arms the cards between the two addresses.
func (m *marker) scanGlobals(from, to uintptr) {
	for _, root := range rootsFrom(from) {
		if root.address >= to {
			break
		}
		if start, end := max(root.address, from), min(root.end(), to); start < end {
			arm(start, end)
			period := uintptr(root.period)
			m.scanRepeating(start, end, root.mask, (start-root.address)/wordSize%period, period, period)
		}
	}
}

// scanState is what the collector keeps in each goroutine.
type scanState struct {
	ranIn      uint64 // the last round in which it ran or was written to; see everyRound
	scannedIn  uint32 // the last full collection that has scanned it
	nextToScan [2]*g  // in the lists of the even and the odd rounds
	digest     uintptr
}

// everyRound is when the workers and the threads' stand-ins have run. Their stacks are never scanned.
const everyRound = 1<<64 - 1

// scanList is goroutines that have run in one round.
type scanList struct {
	first, last *g
}

// noteRunning must come before a goroutine runs, and before another writes a pointer to its stack.
// The caller holds the processor.
//
//go:nosplit
func (gp *g) noteRunning(p *processor) {
	if gp.scan.ranIn < marking.round {
		gp.joinRound(p)
	}
}

// noteStackWritten needs the world kept from stopping until the write is done.
func noteStackWritten(gp *g) {
	gp.noteRunning(getg().thread.processor)
}

// joinRound waits for a marker that is scanning the stack. Those that come later leave it to the next round.
//
//go:noinline
func (gp *g) joinRound(p *processor) {
	round := marking.round
	gp.claimStack()
	joins := gp.scan.ranIn < round
	gp.scan.ranIn = round
	gp.releaseStack()
	if !joins {
		return
	}
	gp.scan.nextToScan[round%2] = p.ran.first
	if p.ran.first == nil {
		p.ran.last = gp
	}
	p.ran.first = gp
	for range 4 * cards.delay {
		spinHint()
	}
}

// gatherRunGoroutines joins the processors' lists of the round that is ending.
func gatherRunGoroutines() (all *g) {
	for _, p := range everyProcessor() {
		if p.ran.first != nil {
			p.ran.last.scan.nextToScan[marking.round%2] = all
			all, p.ran = p.ran.first, scanList{}
		}
	}
	return all
}

// scanIfStill passes over a goroutine that has run in this round. A full collection may come upon one twice.
func (m *marker) scanIfStill(gp *g, hasRun bool) {
	gp.claimStack()
	cycle := collector.fullStarted.Load()
	isFirst := !collector.young && gp.scan.scannedIn != cycle
	if gp.scan.ranIn < marking.round && gp.state != stateFinished && (hasRun || isFirst) {
		bytes := m.scanTimed(gp)
		if isFirst || collector.young {
			marking.stackBytes.Add(bytes)
		}
		if isFirst {
			gp.scan.scannedIn = cycle
		}
		if collector.verifying {
			gp.scan.digest = m.digestOf(gp)
		}
	}
	gp.releaseStack()
}

// scanTimed gives a pause back the time that a deep stack takes. A stack is scanned in one piece, and one that is both
// deep and busy would otherwise use up every pause.
func (m *marker) scanTimed(gp *g) (bytes uintptr) {
	const deep = 64 << 10
	start := nanotime()
	bytes = m.scanGoroutine(gp, !collector.young)
	m.work += bytes
	if bytes > deep && marking.inPause {
		marking.deadline.Add(2 * (nanotime() - start))
	}
	return bytes
}
