//go:build !ugoc_minimal

package runtime

import "unsafe"

// The part of compat.go that needs the scheduler or the heap.

//go:nosplit
func procPin() int { return acquirem().processor.id }

//go:nosplit
func procUnpin() { releasem(getg()) }

func procyield(rounds uint32) {
	for range rounds {
		spinHint()
	}
}

//go:linkname syncMaySpin sync.runtime_canSpin
func syncMaySpin(round int) bool { return mutexMaySpin(round) }

//go:linkname syncSpin sync.runtime_doSpin
func syncSpin() { mutexSpin() }

// getm identifies the thread. What it points to does not have gc's layout.
func getm() uintptr { return uintptr(unsafe.Pointer(getg().thread)) }

// gopark suspends the goroutine until goready, unless commit returns false. The goroutine already counts as waiting
// when commit is called, so commit may hand it to whoever will wake it.
func gopark(commit func(*g, unsafe.Pointer) bool, argument unsafe.Pointer, reason, _ uint8, _ int) {
	gp := prepareToPark(reasonNumbered(reason))
	if commit == nil || commit(gp, argument) {
		finishParking(gp)
		return
	}
	gp.state = stateRunning
	releasem(gp)
}

// reasonNumbered translates gc's numbers, which only decide what a trace says.
func reasonNumbered(number uint8) waitReason {
	switch number {
	case 2:
		return waitIO
	case 9:
		return waitSelect
	case 14:
		return waitReceive
	case 15:
		return waitSend
	}
	return waitSemaphore
}

func goready(gp *g, _ int) { ready(gp) }
func goyield()             { yieldBriefly() }

func wakep() {
	gp := acquirem()
	wakeWorker()
	releasem(gp)
}

func chanbuf(c *hchan, index uint) unsafe.Pointer {
	return unsafe.Add(c.buffer, uintptr(index)*uintptr(c.elementSize))
}

// checkptrBase gives the same number for all pointers into one allocation, and 0 for memory that is not Go's.
// The stack counts as one allocation, and so does the executable.
func checkptrBase(p unsafe.Pointer) uintptr {
	const onStack, inExecutable = 1, nilPage
	switch address := uintptr(p); {
	case isInHeap(address):
		return objectAt(address).address()
	case nilPage <= address && address < 1<<31:
		return inExecutable
	default:
		for segment := getg().segment; segment != nil; segment = segment.previous {
			if segment.low <= address && address < segment.high {
				return onStack
			}
		}
		return 0
	}
}
