//go:build ugoc_movable

package runtime

import "unsafe"

// movable tells whether the program may be loaded at any address.
const movable = true

// Parts of the ELF format.
type (
	imageSegment struct {
		kind, _                         uint32
		_, address, _, _, memorySize, _ uintptr
	}
	imageRelocation struct {
		address, kind, addend uintptr
	}
)

// relocateImage is the first thing that _start calls. A static executable has no loader to add its address to the
// pointers in its data, so until this returns, none of them may be used.
//
//go:nosplit
func relocateImage(initialStack uintptr) {
	const auxSegments, auxSegmentCount = 3, 5
	const ofDynamic, ofSegments, ofReadOnlyAfterwards = 2, 6, 0x6474e552
	const readOnly = 1
	processStart = initialStack
	first := auxValue(auxSegments)
	segments := unsafe.Slice((*imageSegment)(unsafe.Pointer(first)), auxValue(auxSegmentCount))
	// The linker lists the three in this order.
	var base uintptr
	for i := range segments {
		switch segment := &segments[i]; segment.kind {
		case ofSegments:
			base = first - segment.address
		case ofDynamic:
			applyRelocations(base, base+segment.address)
		case ofReadOnlyAfterwards:
			pages := -auxValue(auxPageSize)
			start, end := (base+segment.address)&pages, (base+segment.address+segment.memorySize)&pages
			osProtect(start, end-start, readOnly)
		}
	}
}

//go:nosplit
func applyRelocations(base, dynamic uintptr) {
	const plainList, plainSize, packedList, packedSize = 7, 8, 36, 35
	// Only pointers at odd addresses need the plain form. Without libraries, all are of the kind that adds the base.
	next := base + dynamicValue(dynamic, plainList)
	for end := next + dynamicValue(dynamic, plainSize); next < end; next += unsafe.Sizeof(imageRelocation{}) {
		relocation := (*imageRelocation)(unsafe.Pointer(next))
		*wordIn(base + relocation.address) = base + relocation.addend
	}
	// An even entry is the address of a pointer. An odd one has a bit for each of the 63 words that follow.
	var following uintptr
	next = base + dynamicValue(dynamic, packedList)
	for end := next + dynamicValue(dynamic, packedSize); next < end; next += wordSize {
		entry := *wordIn(next)
		if entry&1 == 0 {
			*wordIn(base + entry) += base
			following = base + entry + wordSize
			continue
		}
		for bits, address := entry>>1, following; bits != 0; bits, address = bits>>1, address+wordSize {
			if bits&1 != 0 {
				*wordIn(address) += base
			}
		}
		following += 63 * wordSize
	}
}

// dynamicValue looks in a list of pairs that ends with the tag 0.
//
//go:nosplit
func dynamicValue(pairs, tag uintptr) uintptr {
	for ; *wordIn(pairs) != 0; pairs += 2 * wordSize {
		if *wordIn(pairs) == tag {
			return *wordIn(pairs + wordSize)
		}
	}
	return 0
}

//go:nosplit
func wordIn(address uintptr) *uintptr { return (*uintptr)(unsafe.Pointer(address)) }
