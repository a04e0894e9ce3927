package runtime

import (
	"internal/runtime/math"
	"internal/runtime/sys"
	"unsafe"
)

// arraySize returns the size of count elements, and whether a Go program may ask for that much.
func arraySize(elementSize uintptr, count int) (size uintptr, valid bool) {
	high, low := math.Mul64(uint64(elementSize), uint64(count))
	return uintptr(low), count >= 0 && high == 0 && low <= maxAlloc
}

func makeslice(element *_type, length, capacity int) unsafe.Pointer {
	size, valid := arraySize(element.Size_, capacity)
	if !valid || uint(length) > uint(capacity) {
		panicMakeSlice(element, length)
	}
	return mallocgc(size, element, true)
}

//go:noinline
//ugoc:noreturn
func panicMakeSlice(element *_type, length int) {
	if _, valid := arraySize(element.Size_, length); valid {
		panic(errorString("makeslice: cap out of range"))
	}
	panic(errorString("makeslice: len out of range"))
}

func newarray(element *_type, count int) unsafe.Pointer {
	size, valid := arraySize(element.Size_, count)
	if !valid {
		panic(plainError("runtime: allocation size out of range"))
	}
	return mallocgc(size, element, true)
}

// growslice moves a slice to an array with room for newLength elements.
// The caller must fill the last of those, as many as it has added.
func growslice(old unsafe.Pointer, newLength, oldCapacity, added int, element *_type) slice {
	elementSize := element.Size_
	wanted, valid := arraySize(elementSize, newLength)
	if valid && elementSize == 0 {
		return slice{unsafe.Pointer(&zerobase), newLength, newLength}
	}
	if !valid {
		panic(errorString("growslice: len out of range"))
	}

	// The allocator would round the size up anyway, so the slice may as well have the rest.
	size := roundupsize(uintptr(grownCapacity(oldCapacity, newLength))*elementSize, !element.Pointers())
	capacity := size
	if elementSize&(elementSize-1) == 0 {
		capacity = size >> (sys.TrailingZeros64(uint64(elementSize)) % 64)
		size = capacity * elementSize
	} else {
		capacity = size / elementSize
		size = capacity * elementSize
	}

	var array unsafe.Pointer
	if element.Pointers() {
		array = mallocgc(size, element, false)
	} else {
		array = mallocgc(size, nil, false)
		// Memory of the minimal runtime is fresh from the kernel, and costs nothing until it is touched.
		if !minimal && size > wanted {
			memclrNoHeapPointers(unsafe.Add(array, wanted), size-wanted)
		}
	}
	if newLength > added {
		if raceEnabled {
			raceReadRangeForCaller(old, uintptr(newLength-added)*elementSize)
		}
		moveElements(element, array, old, uintptr(newLength-added)*elementSize)
	}
	return slice{array, newLength, int(capacity)}
}

// grownCapacity gives the capacities that gc gives, because programs print them.
// Short slices double, and the factor falls towards 1.25 for long ones.
func grownCapacity(capacity, needed int) int {
	const short = 256
	if needed > 2*capacity {
		return needed
	}
	if capacity < short {
		return 2 * capacity
	}
	for {
		capacity += (capacity + 3*short) / 4
		if capacity >= needed {
			return capacity
		}
	}
}

func unsafeslice(elementSize uintptr, data unsafe.Pointer, length int) {
	high, size := math.Mul64(uint64(elementSize), uint64(length))
	switch {
	case data == nil && length > 0:
		panic(errorString("unsafe.Slice: ptr is nil and len is not zero"))
	case length < 0 || high != 0 || uintptr(size) > -uintptr(data):
		panic(errorString("unsafe.Slice: len out of range"))
	}
}

func unsafestring(data unsafe.Pointer, length int) {
	switch {
	case data == nil && length > 0:
		panic(errorString("unsafe.String: ptr is nil and len is not zero"))
	case length < 0 || uintptr(length) > -uintptr(data):
		panic(errorString("unsafe.String: len out of range"))
	}
}

// mergeSort needs scratch space for half of the items.
//
//go:noinline
func mergeSort[T any](items, scratch []T, less func(a, b T) bool) {
	if len(items) < 2 {
		return
	}
	left, right := items[:len(items)/2], items[len(items)/2:]
	mergeSort(left, scratch, less)
	mergeSort(right, scratch, less)
	left = scratch[:copy(scratch, left)]
	for next := 0; len(left) > 0; next++ {
		if len(right) > 0 && less(right[0], left[0]) {
			items[next], right = right[0], right[1:]
		} else {
			items[next], left = left[0], left[1:]
		}
	}
}
