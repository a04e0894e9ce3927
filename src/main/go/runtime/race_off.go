//go:build !race

package runtime

import "unsafe"

// Without -race, every call of a function here is behind this constant, so none needs a body.
const raceEnabled = false

const raceHeapOffset = 0

type (
	raceState  struct{}
	raceThread struct{}
)

var raceTokens struct{ callsOfC, labels, settings struct{} }

func raceSetUp()
func raceFinish()
func raceJoinThread(t any)
func raceLeaveThread(t any)
func raceCoverHeap(size uintptr)
func raceForget(address, size uintptr)
func raceStart(child *g)
func raceEnd(gp *g)
func raceNoteDepth(frame *deferFrame)
func raceUnwindTo(frame *deferFrame)
func raceAcquire(p unsafe.Pointer)
func raceRelease(p unsafe.Pointer)
func raceReadForCaller(p unsafe.Pointer)
func raceWriteForCaller(p unsafe.Pointer)
func raceReadRangeForCaller(p unsafe.Pointer, size uintptr)
func raceWriteRangeForCaller(p unsafe.Pointer, size uintptr)
func racePassSlot(c *hchan, offset uintptr, gp *g)
func raceHandOver(c *hchan, waiting *g)
func raceSeeClosed(c *hchan, gp *g)
func raceWrapTimer(t any)
func raceRunCallback(q any, run func(unsafe.Pointer), object unsafe.Pointer)
