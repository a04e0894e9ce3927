//go:build !ugoc_minimal

package runtime

import (
	"internal/runtime/gc"
	"unsafe"
)

// objectForm says where the collector learns which words of an object are pointers.
type objectForm uint8

const (
	formFree        objectForm = iota // no objects
	formPointerFree                   // none are; the object may be large

	// Up to 8 words. Such objects are sorted into spans by their pointer mask, which is kept
	// once for the span. Allocating one, which is most of what programs do, records nothing.
	formShaped

	formMasked // up to 64 words: a word at the end of the span for each object holds its mask
	formTyped  // up to 32 KB: the object's last word points to the type of its elements
	formLarge  // the span names the type of its elements
)

const (
	maxShapedSize = 8 * wordSize
	maxMaskedSize = 64 * wordSize
	maxSmallSize  = gc.MaxSmallSize
	maxTypedSize  = maxSmallSize - wordSize

	// maxPreclearedSize is the size up to which pointer-free objects are cleared a run at a time.
	// Larger ones are cleared singly, and not at all if the caller will fill them.
	maxPreclearedSize = 256
)

// objectKind is what the objects of a span have in common: size and form, and for formShaped the mask.
// Up to 8 words, it is 1<<words | mask, which the compiler can work out. Other kinds follow, two for each size class.
type objectKind uint16

const (
	firstClassKind = 1 << 9
	kindCount      = firstClassKind + 2*gc.NumSizeClasses
)

// sizeClassOf takes a size from 1 to maxSmallSize. The classes are gc's, since programs can see them in capacities.
//
//go:nosplit
func sizeClassOf(size uintptr) uint8 {
	if size <= gc.SmallSizeMax {
		return gc.SizeToSizeClass8[(size+gc.SmallSizeDiv-1)/gc.SmallSizeDiv]
	}
	return gc.SizeToSizeClass128[(size-gc.SmallSizeMax+gc.LargeSizeDiv-1)/gc.LargeSizeDiv]
}

//go:nosplit
func sizeOfClass(class uint8) uintptr {
	return uintptr(gc.SizeClassToSize[class])
}

// shapedKind returns the kind and the rounded size for 1 to maxShapedSize bytes.
//
//ugoc:inline
//go:nosplit
func shapedKind(size, mask uintptr) (kind, rounded uintptr) {
	words := (size + wordSize - 1) / wordSize
	words += words & (words >> 2) & 1 // there are no classes of 5 and 7 words
	return 1<<(words%64) | mask, words * wordSize
}

// classKind is the same for a larger small object.
//
//go:nosplit
func classKind(size uintptr, hasPointers bool) (kind, rounded uintptr) {
	class := sizeClassOf(size)
	kind = firstClassKind + 2*uintptr(class)
	if hasPointers {
		kind++
	}
	return kind, sizeOfClass(class)
}

// maskedClasses has all that newWithMask needs to know, by an object's number of words.
var maskedClasses [2 * maxMaskedSize / wordSize]struct {
	kind, rounded uint16
	reciprocal    uint32
}

func setUpKinds() {
	for size := uintptr(maxShapedSize + wordSize); size <= maxMaskedSize; size += wordSize {
		class := &maskedClasses[size/wordSize]
		kind, rounded := classKind(size, true)
		class.kind, class.rounded, class.reciprocal = uint16(kind), uint16(rounded), reciprocalOf(rounded)
	}
}

func reciprocalOf(size uintptr) uint32 {
	return ^uint32(0)/uint32(size) + 1
}

// describeSpan fills in what is known of a new span of small objects.
func describeSpan(first pageNumber, kind objectKind, size uintptr) {
	head, s := first.page(), first.span()
	stride := size
	switch {
	case kind < firstClassKind:
		head.mask = uint8(kind &^ (1 << (size / wordSize)))
		head.form = formShaped
		if head.mask == 0 {
			head.form = formPointerFree
		}
	case kind%2 == 0:
		head.form = formPointerFree
	case size <= maxMaskedSize:
		head.form = formMasked
		stride += wordSize
	default:
		head.form = formTyped
	}
	head.size = uint16(size)
	head.reciprocal = reciprocalOf(size)
	s.kind = kind
	s.objects = uint16(uint32(s.pages*pageSize) / uint32(stride))
}

// maskCell returns where the mask of an object of formMasked is. Such spans have one page.
//
//go:nosplit
func maskCell(pageAddress, index uintptr) *uintptr {
	return (*uintptr)(unsafe.Pointer(pageAddress + pageSize - (index+1)*wordSize))
}

// pointerMask returns one bit for each word of size bytes, at most maxMaskedSize, filled with values of type t.
//
//ugoc:inline
//go:nosplit
func pointerMask(t *_type, size uintptr) uintptr {
	mask := *(*uintptr)(unsafe.Pointer(t.GCData)) & lowBits(t.PtrBytes/wordSize)
	if size == t.Size_ {
		return mask
	}
	words := size / wordSize
	for filled := t.Size_ / wordSize; filled < words; filled *= 2 {
		mask |= mask << (filled % 64)
	}
	return mask & lowBits(words)
}

// lowBits takes a count from 1 to 64.
//
//go:nosplit
func lowBits(count uintptr) uintptr {
	return ^uintptr(0) >> (-count % 64)
}

// roundupsize returns how many bytes an allocation of a size really has for its user.
func roundupsize(size uintptr, noscan bool) uintptr {
	switch {
	case size > maxTypedSize:
		return max(alignUp(size, pageSize), size)
	case noscan || size <= maxMaskedSize:
		return sizeOfClass(sizeClassOf(size))
	}
	return sizeOfClass(sizeClassOf(size+wordSize)) - wordSize
}
