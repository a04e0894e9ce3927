//go:build !ugoc_minimal

package runtime

import (
	"internal/runtime/atomic"
	"internal/runtime/sys"
	"unsafe"
)

// marker is one thread's part in marking.
type marker struct {
	depth   uintptr
	alone   bool    // no other thread marks, so bits need no atomic instructions
	scanned uintptr // objects, since the collection began
	stack   [markStackSize]markItem
}

// markItem is a marked object whose pointers have not been followed yet.
type markItem struct {
	address uintptr

	// layout is the pointer mask itself for formShaped, the address of the mask for formMasked, or one of the below.
	layout uintptr
}

const (
	layoutTyped = 1<<8 + iota
	layoutLarge // the address is where to go on in the object
)

const (
	markStackSize = 1024

	// prefetchDepth is how many objects wait for their memory to arrive while an earlier one is scanned.
	prefetchDepth = 16

	// largeStep is how much of a large object is scanned at once, so that other threads can take the rest.
	largeStep = 4 << 10
)

// prefetch starts loading memory into the cache.
func prefetch(address uintptr)

func (t *thread) ownMarker() *marker {
	if t.marker == nil {
		t.marker = (*marker)(persistentAlloc(unsafe.Sizeof(marker{})))
	}
	return t.marker
}

func wordAt(address uintptr) uintptr {
	return *(*uintptr)(unsafe.Pointer(address))
}

// mark marks the object that a word points into, if it does. Any word will do, so stacks need no pointer maps.
func (m *marker) mark(word uintptr) {
	if word-heapStart >= uintptr(heap.usedPages)<<pageShift {
		return
	}
	o := objectAt(word)
	marks, bit := o.span.bits(heap.markTable).word(o.index), uint64(1)<<(o.index%64)
	if *marks&bit != 0 || !o.isAllocated() {
		return
	}
	if m.alone {
		*marks |= bit
	} else {
		atomic.Or64(marks, bit) // two threads may both get here and both scan the object, which does no harm
	}
	m.pushObject(o)
}

func (m *marker) pushObject(o object) {
	var layout uintptr
	switch head := o.span.page(); head.form {
	case formPointerFree:
		return
	case formShaped:
		layout = uintptr(head.mask)
	case formMasked:
		layout = uintptr(unsafe.Pointer(maskCell(o.span.address(), o.index)))
	case formTyped:
		layout = layoutTyped
	default:
		layout = layoutLarge
	}
	m.push(markItem{o.address(), layout})
}

func (m *marker) push(item markItem) {
	if m.depth == markStackSize {
		m.shareOlderHalf()
	}
	m.stack[m.depth%markStackSize] = item
	m.depth++
}

// drain scans objects until the marker's own stack is empty.
//
// Scanning an object mostly means waiting for memory. So objects pass from the stack
// through a short queue, and their memory is requested when they enter it.
func (m *marker) drain() {
	var queue [prefetchDepth]markItem
	var entered, left uintptr
	for {
		for m.depth > 0 && entered-left < prefetchDepth {
			m.depth--
			item := m.stack[m.depth%markStackSize]
			prefetch(item.address)
			if item.layout > layoutLarge {
				prefetch(item.layout)
			}
			queue[entered%prefetchDepth] = item
			entered++
		}
		if left == entered {
			return
		}
		item := queue[left%prefetchDepth]
		left++

		mask := item.layout
		if mask > layoutLarge {
			mask = wordAt(item.layout)
		} else if mask >= layoutTyped {
			m.scanBig(item)
			mask = 0
		}
		m.scanMasked(item.address, mask)
		if m.scanned++; m.scanned%sharingInterval == 0 {
			m.considerSharing()
		}
	}
}

// scanMasked follows the pointers in those of the 64 words at an address that a mask selects.
func (m *marker) scanMasked(address, mask uintptr) {
	for ; mask != 0; mask &= mask - 1 {
		m.mark(wordAt(address + uintptr(sys.TrailingZeros64(uint64(mask)))*wordSize))
	}
}

//go:noinline
func (m *marker) scanBig(item markItem) {
	o := objectAt(item.address)
	end := o.address() + o.size()
	var elementType uintptr
	if item.layout == layoutTyped {
		end -= wordSize
		elementType = wordAt(end)
	} else {
		elementType = o.span.span().elementType
	}
	if elementType == 0 {
		return
	}
	m.mark(elementType) // package reflect makes types on the heap
	t := (*_type)(unsafe.Pointer(elementType))
	if step := max(largeStep/t.Size_, 1) * t.Size_; item.layout == layoutLarge && item.address+step < end {
		end = item.address + step
		m.push(markItem{end, layoutLarge})
	}
	m.scanElements(item.address, end, t)
	m.considerSharing()
}

// scanElements follows the pointers of as many values of a type as fit between two addresses.
func (m *marker) scanElements(address, end uintptr, t *_type) {
	m.scanned += (end - address) / maxShapedSize
	if t.Size_ <= maxMaskedSize {
		group := maxMaskedSize / t.Size_ * t.Size_
		mask := pointerMask(t, group)
		for ; address+group <= end; address += group {
			m.scanMasked(address, mask)
		}
		if address < end {
			m.scanMasked(address, mask&lowBits((end-address)/wordSize))
		}
		return
	}
	masks := uintptr(unsafe.Pointer(gcMaskOf(t)))
	words := t.PtrBytes / wordSize
	for ; address+t.Size_ <= end; address += t.Size_ {
		for word := uintptr(0); word < words; word += 64 {
			m.scanMasked(address+word*wordSize, wordAt(masks+word/8)&lowBits(min(words-word, 64)))
		}
	}
}
