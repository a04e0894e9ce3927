//go:build !ugoc_minimal

package runtime

import (
	"internal/runtime/atomic"
	"internal/runtime/sys"
	"unsafe"
)

// marker is one thread's part in marking.
type marker struct {
	_          permanent
	depth      uintptr
	young      bool
	alone      bool // no other thread runs, so bits need no atomic instructions
	isSummoned bool
	inspection inspection

	work     uintptr // bytes marked or scanned, and not yet reported
	credit   int     // objects that it may scan before it checks in
	scanned  int     // objects, since the pause began
	deadline int64

	// Pointers into the heap that have been read and not looked up yet.
	edgeCount uintptr
	edges     [4 * edgeBatch]uintptr

	stack [markStackSize]markItem

	stackScan stackScan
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

	// edgeBatch is how many pointers are looked up together. An object adds at most as many again.
	edgeBatch = 64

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

// mark marks the object that a word points into, if it does. Any word will do.
func (m *marker) mark(word uintptr) {
	if m.addEdge(word); m.edgeCount >= edgeBatch {
		m.followEdges()
	}
}

//ugoc:inline
func (m *marker) addEdge(word uintptr) {
	m.edges[m.edgeCount%uintptr(len(m.edges))] = word
	m.edgeCount += oneIf(word-heapStart < uintptr(heap.usedPages)<<pageShift)
}

func oneIf(condition bool) uintptr {
	if condition {
		return 1
	}
	return 0
}

// followEdges marks what the waiting pointers lead to. Whether an object needs that cannot be predicted, and each table
// may miss the cache. So the pointers are sifted in steps that have no branches, and whose loads overlap.
//
//go:noinline
func (m *marker) followEdges() {
	const places = uintptr(len(m.edges))
	count, left := m.edgeCount, uintptr(0)
	m.edgeCount = 0
	if m.inspection.kind != notInspecting {
		for _, word := range m.edges[:count] {
			m.inspect(word)
		}
		return
	}
	// Each pointer becomes the number of its object's bit.
	young := m.young
	for i := range count {
		o := objectAt(m.edges[i%places])
		head := o.span.page()
		m.edges[left%places] = uintptr(o.span)*maxObjectsPerSpan + o.index
		left += oneIf(!young) | oneIf(o.index < uintptr(head.allocatedBelow))&oneIf(!head.isFull)
	}
	count, left = left, 0
	old := markTable.address()
	if young {
		old = survivorTable.address()
	}
	for i := range count {
		number := m.edges[i%places]
		m.edges[left%places] = number
		left += ^(wordAt(markTable.address()+number/64*wordSize) | wordAt(old+number/64*wordSize)) >> (number % 64) & 1
	}
	for i := range left {
		number := m.edges[i%places]
		o := object{pageNumber(number / maxObjectsPerSpan), number % maxObjectsPerSpan}
		marks, bit := o.span.bits(markTable).word(o.index), uint64(1)<<(number%64)
		if *marks&bit != 0 || !o.isAllocated() {
			continue
		}
		if m.alone {
			*marks |= bit
		} else {
			atomic.Or64(marks, bit) // two threads may both get here and both scan the object, which does no harm
		}
		m.pushObject(o)
	}
}

// pushObject is for an object that is going to be old.
//
//ugoc:inline
func (m *marker) pushObject(o object) {
	var layout uintptr
	head := o.span.page()
	m.work += uintptr(head.size)
	switch head.form {
	case formPointerFree:
		return
	case formShaped:
		layout = uintptr(head.mask)
	case formMasked:
		layout = uintptr(unsafe.Pointer(maskCell(o.span.address(), o.index)))
	case formTyped:
		layout = layoutTyped
	default:
		m.push(markItem{o.address(), layoutLarge})
		return
	}
	arm(o.address(), o.address()+uintptr(head.size))
	m.push(markItem{o.address(), layout})
}

func (m *marker) push(item markItem) {
	if m.depth == markStackSize {
		m.share(markStackSize / 2)
	}
	m.stack[m.depth%markStackSize] = item
	m.depth++
}

// drain scans objects until the marker's own stack is empty, or reports false when its time is up.
//
// Scanning an object mostly means waiting for memory. So objects pass from the stack
// through a short queue, and their memory is requested when they enter it.
func (m *marker) drain() bool {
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
			if m.edgeCount == 0 {
				return true
			}
			m.followEdges()
			continue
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
		if m.credit--; m.credit <= 0 && !m.checkIn() {
			for ; left < entered; left++ {
				m.push(queue[left%prefetchDepth])
			}
			return false
		}
	}
}

// scanMasked follows the pointers in those of the 64 words at an address that a mask selects.
//
//ugoc:inline
func (m *marker) scanMasked(address, mask uintptr) {
	for ; mask != 0; mask &= mask - 1 {
		m.addEdge(wordAt(address + uintptr(sys.TrailingZeros64(uint64(mask)))*wordSize))
	}
	if m.edgeCount >= edgeBatch {
		m.followEdges()
	}
}

//go:noinline
func (m *marker) scanBig(item markItem) {
	o := objectAt(item.address)
	t, end := o.elements()
	if item.layout == layoutLarge {
		step := uintptr(largeStep)
		if t != nil && t.Size_ <= largeStep {
			step -= step % t.Size_
		}
		if item.address+step < end {
			end = item.address + step
			m.push(markItem{end, layoutLarge})
		}
		arm(item.address, end)
		m.work += end - item.address
	}
	if t == nil {
		return
	}
	m.mark(uintptr(unsafe.Pointer(t))) // package reflect makes types on the heap
	if (item.address-o.address())%t.Size_ == 0 && t.Size_ <= largeStep {
		m.scanElements(item.address, end, t)
	} else {
		m.scanWithin(o, item.address, end)
	}
}

// elements returns the type of an object of formTyped or formLarge, which is nil until the allocator has set it, and
// where the room for its elements ends.
func (o object) elements() (t *_type, end uintptr) {
	end = o.address() + o.size()
	if o.span.page().form == formTyped {
		return *(**_type)(unsafe.Pointer(end - wordSize)), end - wordSize
	}
	return (*_type)(unsafe.Pointer(o.span.span().elementType)), end
}

// scanWithin follows the pointers in a part of an object.
func (m *marker) scanWithin(o object, from, to uintptr) {
	first := (from - o.address()) / wordSize
	switch head := o.span.page(); head.form {
	case formShaped:
		m.scanMasked(from, uintptr(head.mask)>>first&lowBits((to-from)/wordSize))
	case formMasked:
		m.scanMasked(from, *maskCell(o.span.address(), o.index)>>first&lowBits((to-from)/wordSize))
	case formTyped, formLarge:
		if t, end := o.elements(); t != nil {
			m.mark(uintptr(unsafe.Pointer(t)))
			period := t.Size_ / wordSize
			m.scanRepeating(from, min(to, end), gcMaskOf(t), first%period, t.PtrBytes/wordSize, period)
		}
	}
}

// scanRepeating follows the pointers between two addresses by a mask that repeats with a period, starting at one of its
// bits. Only the first so many bits of each period are in the mask.
func (m *marker) scanRepeating(address, end uintptr, mask *byte, bit, bits, period uintptr) {
	m.credit -= int(end-address) / maxShapedSize
	for ; address < end; address += wordSize {
		if bit < bits && *(*byte)(unsafe.Add(unsafe.Pointer(mask), bit/8))>>(bit%8)&1 != 0 {
			m.mark(wordAt(address))
		}
		if bit++; bit == period {
			bit = 0
		}
	}
}

// scanElements follows the pointers of as many values of a type as fit between two addresses.
func (m *marker) scanElements(address, end uintptr, t *_type) {
	m.credit -= int(end-address) / maxShapedSize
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
