//go:build !ugoc_minimal && ugoc_movable

package runtime

// Where the globals may be anywhere, the heap follows them, so that one subtraction gives the cards of both. And since a
// process may hold several libraries, each heap takes a window of addresses that no other has claimed.

var heapStart uintptr

func placeHeap() {
	const (
		largestHeap = maxHeapPages * pageSize
		tableRoom   = 1 << 37
		window      = 3 * largestHeap
		lastWindow  = 27 * window // Linux loads executables above it

		// With addresses of 39 bits, there is room for one heap, and the barrier is quick only up to this size.
		smallHeap = 1 << 36
	)
	const _ uintptr = tableRoom - maxHeapPages*tableBytesPerPage

	cards.origin = (globals.start - cardSize) &^ (hugePagePages*pageSize - 1)
	for start := uintptr(window); start <= lastWindow; start += window {
		if claimWindow(start) {
			heapStart = start + tableRoom + (cards.origin-start-tableRoom)%largestHeap
			return
		}
	}
	if !claimWindow(smallHeap / 2) {
		fatal("no addresses are left for the heap")
	}
	heapStart = tableRoom + cards.origin%smallHeap
}

// claimWindow maps the first page of a window, which is how all copies of the runtime know it to be taken.
func claimWindow(start uintptr) bool {
	result := mapAnonymous(start, largestSystemPage, mapFixedNoReplace|mapNoReserve)
	if result != start && errnoOf(result) == 0 {
		unmapMemory(result, largestSystemPage)
	}
	return result == start
}
