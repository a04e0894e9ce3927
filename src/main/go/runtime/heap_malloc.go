//go:build !ugoc_minimal

package runtime

import (
	"internal/abi"
	"unsafe"
)

// Allocation takes the next bytes from a run of free places that the processor has for each kind of object.
//
// The functions that do so take no lock count. They have no stack check, signals do not preempt their section,
// and they call nothing between reading the processor and moving its cursor.
//
// A goroutine that gets a new object's address through a data race must find zeros there, not what a dead object has
// left. So a publication barrier follows all clearing: one for a whole run of places, which leaves the fast path
// without any. Masks and type words are written after it, but only the collector reads them. If it
// comes too early it finds zeros, and the barrier of the first store brings it back.

// newSmall allocates an object of a kind, whose rounded size the caller knows.
//
//ugoc:section ugoc_uninterrupted
//go:nosplit
func newSmall(kind, size uintptr) unsafe.Pointer {
	c := (*cursor)(unsafe.Add(unsafe.Pointer(getg().processor), kind*unsafe.Sizeof(cursor{})))
	next := c.next
	if next == c.limit {
		return refillAndAllocate(objectKind(kind), size)
	}
	c.next = next + size
	return unsafe.Pointer(next)
}

//ugoc:section ugoc_uninterrupted
//go:nosplit
func newobject(t *_type) unsafe.Pointer {
	return mallocgc(t.Size_, t, true)
}

// newPointerFree can ignore the alignment: no type needs more than a word's.
//
//ugoc:section ugoc_uninterrupted
//go:nosplit
func newPointerFree(size, align uintptr) unsafe.Pointer {
	return mallocgc(size, nil, true)
}

// mallocgc allocates size bytes for values of type t, which is nil if they have no pointers.
// Memory for pointers is always zero, and other memory if needzero is set. If not, the caller will fill most of it.
//
//ugoc:section ugoc_uninterrupted
//go:nosplit
func mallocgc(size uintptr, t *_type, needzero bool) unsafe.Pointer {
	switch {
	case size == 0:
		return unsafe.Pointer(&zerobase)
	case t != nil && t.PtrBytes != 0:
		if size <= maxShapedSize {
			return newSmall(shapedKind(size, pointerMask(t, size)))
		} else if size <= maxMaskedSize {
			return newWithMask(size, pointerMask(t, size))
		}
		return newBigWithPointers(size, t, needzero)
	case size <= maxShapedSize:
		return newSmall(shapedKind(size, 0))
	case size <= maxPreclearedSize:
		return newSmall(classKind(size, false))
	}
	return newBigPointerFree(size, needzero)
}

// newWithMask allocates more than maxShapedSize bytes, and up to maxMaskedSize, with pointers in the words that a mask
// selects.
//
//ugoc:section ugoc_uninterrupted
//go:nosplit
func newWithMask(size, mask uintptr) unsafe.Pointer {
	class := maskedClasses[(size+wordSize-1)/wordSize%uintptr(len(maskedClasses))]
	p := newSmall(uintptr(class.kind), uintptr(class.rounded))
	// Should the collector come first, it finds an old mask, but only zeros to apply it to.
	offset := uintptr(p) % pageSize
	*maskCell(uintptr(p)-offset, offset*uintptr(class.reciprocal)>>32) = mask
	return p
}

//go:noinline
func newBigPointerFree(size uintptr, needzero bool) unsafe.Pointer {
	if size > maxSmallSize {
		return newLarge(size, nil, needzero)
	}
	p := newSmall(classKind(size, false))
	if needzero {
		memclrNoHeapPointers(p, size)
		publicationBarrier()
	}
	return p
}

//go:noinline
func newBigWithPointers(size uintptr, t *_type, needzero bool) unsafe.Pointer {
	// An array is its elements repeated, and those may spare the building of a long mask.
	for t.Kind() == abi.Array {
		t = (*arraytype)(unsafe.Pointer(t)).Elem
	}
	if size > maxTypedSize {
		return newLarge(size, t, needzero)
	}
	kind, rounded := classKind(size+wordSize, true)
	p := newSmall(kind, rounded)
	*(**_type)(unsafe.Add(p, rounded-wordSize)) = t
	return p
}

// newLarge allocates a span for one object. Clearing it can take long, and may be preempted.
func newLarge(size uintptr, t *_type, needzero bool) unsafe.Pointer {
	if size > maxHeapPages/2*pageSize {
		outOfMemory(size)
	}
	collectIfDue(size)
	gp := acquirem()
	form := formLarge
	if t == nil {
		form = formPointerFree
	}
	p := gp.processor.cache.takeLargeSpan(size, form, !needzero)
	releasem(gp)

	first := objectAt(uintptr(p)).span
	for offset := uintptr(0); offset < size; {
		// Pages that are fresh from the system are zero already. Dirty ones in a row are cleared at once.
		end := offset
		for end < size && claimDirty(freeRun{first + pageNumber(end/pageSize), 1}) {
			end += pageSize
		}
		if needzero || t != nil {
			memclrNoHeapPointers(unsafe.Add(p, offset), min(end, size)-offset)
		}
		offset = end + pageSize
	}
	if t != nil {
		publicationBarrier()
		first.span().elementType = uintptr(unsafe.Pointer(t))
	} else if needzero && size >= leastWatchedSize {
		watchArray(first)
	}
	publicationBarrier()
	return p
}
