package runtime

import (
	"internal/runtime/atomic"
	"unsafe"
)

// Finding the place of an address takes a search for its record and a walk over the rows. Loggers and error packages ask
// about the same few addresses again and again, so the answers are kept.
//
// Any thread and any signal handler may read and write an entry, and none waits for another. The version is odd while
// an entry changes, and a reader that has seen it odd or changing finds the answer by itself.
var knownAddresses [1024]struct {
	version, address   atomic.Uintptr
	scopeAndRecord     atomic.Uintptr // as offsets in the PC table
	lineColumnAndInset atomic.Uintptr
}

// A callPlace is the place of an address, and the PC that programs know a call by if that ends there.
type callPlace struct {
	place
	pc uintptr
}

func callPlaceAt(address uintptr) callPlace {
	if minimal {
		return findCallPlace(address)
	}
	const lineBits, columnBits = 24, 16
	table := uintptr(unsafe.Pointer(&pcTableStart))
	entry := &knownAddresses[address*hashSpread>>32%uintptr(len(knownAddresses))]
	version := entry.version.Load()
	known, where, what := entry.address.Load(), entry.scopeAndRecord.Load(), entry.lineColumnAndInset.Load()
	if known == address && address != 0 && version%2 == 0 && entry.version.Load() == version {
		record, scope := pcRecordAt(uint32(where)), (*pcScope)(unsafe.Pointer(pcRecordAt(uint32(where>>32))))
		line, column, inset := what%(1<<lineBits), what>>lineBits%(1<<columnBits), what>>(lineBits+columnBits)
		return callPlace{place{record, scope, int(line), column}, record.entry() + inset}
	}
	found := findCallPlace(address)
	if !found.isKnown() {
		return found
	}
	line, inset := uintptr(found.line), found.pc-found.record.entry()
	fits := line>>lineBits == 0 && found.column>>columnBits == 0 && inset>>(64-lineBits-columnBits) == 0
	if fits && version%2 == 0 && entry.version.CompareAndSwap(version, version+1) {
		entry.address.Store(address)
		entry.scopeAndRecord.Store((uintptr(unsafe.Pointer(found.scope))-table)<<32 | (uintptr(unsafe.Pointer(found.record)) - table))
		entry.lineColumnAndInset.Store(inset<<(lineBits+columnBits) | found.column<<lineBits | line)
		entry.version.Store(version + 2)
	}
	return found
}
