//go:build !ugoc_minimal

package runtime

import (
	"internal/runtime/sys"
	"unsafe"
)

// The write barrier tells the collector which cards, of 64 bytes each, the program has stored pointers in.
//
// A card is armed if an old object with pointers, or a global, overlaps it. The barrier does nothing more unless it finds
// the card armed. Then noteStore disarms it and makes it dirty, and a marker arms it again when it has scanned it. While
// marking goes on beside the program, every store counts.
//
// A card's number is its distance from the origin, modulo the smallest power of two that covers the heap. The origin
// lies below the globals, and the heap starts at card 0 too. It leaves its first pages unused, so that the globals have
// cards of their own. An address in a stack or in C's memory shares the card of something else, which is then scanned
// for nothing.

type cardTables struct {
	// The compiler's WriteBarrier reads these three.
	checkedMask uintptr // mask, or 0 to send every store to card 0, which is then armed
	armed       uintptr // the address of a byte for each card
	origin      uintptr // 0 unless the program is movable

	mask  uintptr
	dirty dirtyCards // since the round began
	delay uintptr    // how many times a writer spins after it has made work for the collector

	// For noteStore.
	heapStart, pages, survivors, globalsSize uintptr

	_ [64]byte
}

// dirtyCards is one of two sets. The program adds to one while markers empty the other.
type dirtyCards struct {
	bits    uintptr // the address of a bit for each card
	summary uintptr // the address of a byte for each group of cards, which is 0 if none is dirty
}

var cards cardTables

const (
	cardShift = 6
	cardSize  = 1 << cardShift

	cardGroupShift = 9
	cardGroupSize  = cardSize << cardGroupShift

	// barrierReach is how far beyond its address a barrier stands for stores into the same object.
	barrierReach = 64

	// A store into a young object that shares a card with an old one need not make it dirty, but then the next store
	// takes the slow way too. So each adds this to the card's byte, and the one that overflows it gives in.
	youngStoreCost = 16
)

// noteStore is the write barrier's slow half. It has a convention of its own, and noteCard is the same for Go code.
func noteStore()

func noteCard(address uintptr)

// noCard stands in for the table until the heap has been set up. No pointer may be stored before it does.
var noCard uintptr

func setUpWithoutCards() {
	cards.armed = uintptr(unsafe.Pointer(&noCard))
}

func setUpCards() {
	cards.heapStart, cards.pages, cards.survivors = heapStart, pageTable.address(), survivorTable.address()
	cards.globalsSize = globals.end - cardOrigin()
	cards.armed, cards.dirty = armedTable.address(), dirtyCards{dirtyTableA.address(), summaryTableA.address()}
	marking.dirty = dirtyCards{dirtyTableB.address(), summaryTableB.address()}
	noteArmedStoresOnly()
}

// coverWithCards follows the mapping of the tables for so many bytes of heap.
func coverWithCards(size uintptr) {
	cards.mask = size>>cardShift - 1
	if cards.checkedMask != 0 {
		noteArmedStoresOnly()
	}
}

// noteEveryStore is for the time between two pauses. A marker may arm a card and scan it just after a writer has found
// it unarmed, and only a fence in every barrier would show either what the other has done.
func noteEveryStore() {
	*armedByte(0) = 1
	cards.checkedMask = 0
}

func noteArmedStoresOnly() {
	cards.checkedMask, cards.delay = cards.mask, 0
	if (heapStart-cardOrigin())>>cardShift&cards.mask != 0 {
		noteEveryStore() // only noteStore can still tell the number of a card
	}
}

// slowWritersAfter makes sure that marking ends. A program can dirty cards and stacks faster than markers clean them.
func slowWritersAfter(stalls int) {
	const longestDelay = 8
	if stalls > 0 {
		cards.delay = 1 << min(stalls, longestDelay)
	}
}

func armedByte(card uintptr) *byte {
	return (*byte)(unsafe.Pointer(cards.armed + card))
}

// isArmed is the compiler's half of the write barrier.
//
//ugoc:inline
func isArmed(address uintptr) bool {
	return *armedByte((address - cardOrigin()) >> cardShift & cards.checkedMask) != 0
}

func cardOrigin() uintptr {
	if movable {
		return cards.origin
	}
	return 0
}

// arm takes addresses in the heap or of globals.
func arm(address, end uintptr) {
	origin := cardOrigin()
	if !mayBeGlobal(address) {
		origin = heapStart
	}
	first, last := (address-origin)>>cardShift, (end-1-origin)>>cardShift
	table := unsafe.Pointer(armedTable.address())
	*(*byte)(unsafe.Add(table, first)), *(*byte)(unsafe.Add(table, last)) = 1, 1
	for card := first + 1; card < last; card++ {
		*(*byte)(unsafe.Add(table, card)) = 1
	}
}

func disarm(run freeRun) {
	const cardsPerPage = pageSize / cardSize
	memclrNoHeapPointers(unsafe.Pointer(armedByte(uintptr(run.first)*cardsPerPage)), uintptr(run.pages)*cardsPerPage)
}

// memmove copies bytes, which may overlap and may be pointers. The source keeps those alive until the barrier has run.
//
//go:noinline
func memmove(to, from unsafe.Pointer, size uintptr) {
	if distance := uintptr(to) - uintptr(from); min(distance, -distance) < size {
		moveOverlapping(to, from, size)
		return
	}
	moveWithoutBarrier(to, from, size)
	noteRange(uintptr(to), size)
	KeepAlive(from)
}

// moveOverlapping overwrites its source, so no collection may come between a piece and its barrier.
//
//go:noinline
func moveOverlapping(to, from unsafe.Pointer, size uintptr) {
	const piece = 32 << 10
	if !mayHoldPointers(uintptr(to)) {
		moveWithoutBarrier(to, from, size)
		return
	}
	for done := uintptr(0); done < size; done += piece {
		length, offset := min(size-done, piece), done
		if uintptr(to) > uintptr(from) {
			offset = size - done - length
		}
		movePiece(unsafe.Add(to, offset), unsafe.Add(from, offset), length)
	}
}

func movePiece(to, from unsafe.Pointer, size uintptr) {
	gp := acquirem()
	moveWithoutBarrier(to, from, size)
	noteLongRange(uintptr(to), size)
	releasem(gp)
}

// noteRange is the write barrier for all the words between two addresses.
//
//ugoc:inline
func noteRange(address, size uintptr) {
	compilerBarrier()
	if size-1 >= cardSize {
		noteLongRange(address, size)
	} else if isArmed(address) {
		noteCard(address)
	}
}

//go:noinline
func noteLongRange(address, size uintptr) {
	if size == 0 || size > 32*cardSize && !mayHoldPointers(address) {
		return
	}
	// Most cards are not armed, so a word of their bytes is tested at a time. No origin lies inside such a stretch.
	const stretch = wordSize * cardSize
	for start, end := address&^(stretch-1), address+size; start < end; start += stretch {
		if *(*uintptr)(unsafe.Pointer(armedByte((start - cardOrigin()) >> cardShift & cards.checkedMask))) == 0 {
			continue
		}
		for card := max(start, address&^(cardSize-1)); card < min(start+stretch, end); card += cardSize {
			if isArmed(card) {
				noteCard(max(card, address))
			}
		}
	}
}

func mayHoldPointers(address uintptr) bool {
	if isInHeap(address) {
		return objectAt(address).span.page().form > formPointerFree
	}
	return mayBeGlobal(address)
}

// noteWritten is the write barrier for all of the object or global that C or assembly is given a pointer into.
func noteWritten(p unsafe.Pointer) {
	compilerBarrier()
	if address := uintptr(p); isInHeap(address) {
		if o := objectAt(address); o.span.page().form > formPointerFree {
			noteLongRange(o.address(), o.size())
		}
	} else if mayBeGlobal(address) {
		if roots := rootsFrom(address); len(roots) > 0 && roots[0].address <= address {
			noteLongRange(roots[0].address, roots[0].words*wordSize)
		}
	}
}

// nextDirtyGroup returns the first group from one on that has dirty cards, or end.
func (set dirtyCards) nextDirtyGroup(group, end uintptr) uintptr {
	for ; group < end; group = group&^7 + 8 {
		if flags := wordAt(set.summary+group&^7) >> (group % 8 * 8); flags != 0 {
			return group + uintptr(sys.TrailingZeros64(uint64(flags)))/8
		}
	}
	return end
}

// cleanCards scans the dirty cards of a group.
func (m *marker) cleanCards(set dirtyCards, group uintptr) {
	const wordsPerGroup = 1 << cardGroupShift / 64
	*(*byte)(unsafe.Pointer(set.summary + group)) = 0
	for index := group * wordsPerGroup; index < (group+1)*wordsPerGroup; index++ {
		word := (*uint64)(unsafe.Pointer(set.bits + index*wordSize))
		dirty := *word
		*word = 0
		for dirty != 0 && !marking.isAfresh {
			// Neighbours are scanned together, since the reach of each overlaps the next.
			first := uintptr(sys.TrailingZeros64(dirty))
			count := uintptr(sys.TrailingZeros64(^(dirty >> first)))
			dirty &^= uint64(lowBits(count)) << first
			m.scanWritten((index*64+first)*cardSize, count*cardSize)
		}
	}
}

// scanWritten takes cards of one page, by their offset.
func (m *marker) scanWritten(offset, size uintptr) {
	m.work += size
	m.credit--
	if address := cardOrigin() + offset; address < globals.end {
		m.scanGlobals(address, address+size+barrierReach)
		return
	}
	address, end := heapStart+offset, heapStart+offset+size
	if !isInHeap(address) {
		return
	}
	o := objectAt(address)
	if o.span.page().form <= formPointerFree {
		return
	}
	for ; o.index < uintptr(o.span.span().objects) && o.address() < end; o.index++ {
		// An object that is not marked yet will be scanned when it is. One with a finalizer is scanned without being.
		if start := o.address(); o.isKept() || attachedPages.has(pageOf(start)) && o.isAllocated() {
			from := max(start, address)
			arm(from, min(start+o.size(), end))
			m.scanWithin(o, from, min(start+o.size(), end+barrierReach))
		}
	}
}
