//go:build !ugoc_minimal

package runtime

import "unsafe"

// globalRoot describes writable data with pointers: see docs/abi.md.
type globalRoot struct {
	address uintptr
	words   uintptr
	mask    *byte
	period  uintptr
}

//go:linkname globalRootsStart __start_ugoc_roots
var globalRootsStart [0]globalRoot

//go:linkname globalRootsEnd __stop_ugoc_roots
var globalRootsEnd [0]globalRoot

// goroutineBatch is how many stacks a marker claims at a time.
const goroutineBatch = 128

// markFromRoots marks everything that globals and goroutines can reach.
func (m *marker) markFromRoots() {
	marking.nextGoroutine.Store(0)
	marking.rootBytes.Store(0)
	m.scanned = 0
	m.beginPhase()
	if len(goroutines.all) > 4*goroutineBatch {
		m.summonHelpers()
	}
	m.scanGlobals()
	m.scanGoroutines()
	m.finishPhase()
	collector.rootBytes = marking.rootBytes.Load()
}

func (m *marker) scanGlobals() {
	start, end := unsafe.Pointer(&globalRootsStart), unsafe.Pointer(&globalRootsEnd)
	var words uintptr
	for _, root := range unsafe.Slice((*globalRoot)(start), (uintptr(end)-uintptr(start))/unsafe.Sizeof(globalRoot{})) {
		mask := unsafe.Slice(root.mask, (root.period+7)/8)
		for word, bit := uintptr(0), uintptr(0); word < root.words; word++ {
			if mask[bit/8]>>(bit%8)&1 != 0 {
				m.mark(wordAt(root.address + word*wordSize))
			}
			if bit++; bit == root.period {
				bit = 0
			}
		}
		words += root.words
	}
	marking.rootBytes.Add(words * wordSize)
}

func (m *marker) scanGoroutines() {
	for {
		end := int(marking.nextGoroutine.Add(goroutineBatch))
		start := end - goroutineBatch
		if start >= len(goroutines.all) {
			return
		}
		var bytes uintptr
		for _, gp := range goroutines.all[start:min(end, len(goroutines.all))] {
			if gp.state != stateFinished {
				bytes += m.scanGoroutine(gp, true)
			}
		}
		marking.rootBytes.Add(bytes)
		m.drain()
	}
}
