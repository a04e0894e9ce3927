//go:build ugoc_none

package runtime

import "unsafe"

const (
	// bare is true if there is no operating system.
	bare = true

	systemName = "none"
)

// noProcess has no arguments, no environment, and what the runtime asks of the auxiliary vector.
var noProcess = struct {
	words  [9]uintptr
	random [2]uint64
}{words: [...]uintptr{0, 0, 0, auxRandomBytes, 0, auxPageSize, 4096, 0, 0}}

// boot is what the program's _start calls, with the memory to allocate from. It initializes the packages and runs main.
//
//ugoc:noreturn
func boot(start, end uintptr) {
	noProcess.words[4] = uintptr(unsafe.Pointer(&noProcess.random))
	processStart = uintptr(unsafe.Pointer(&noProcess))
	UseMemory(start, end)
	main()
}

// UseMemory makes all later allocations come from between two addresses. That memory need not be cleared.
func UseMemory(start, end uintptr) {
	arena.next, arena.end = start, max(start, end)
	arena.mapped += uint64(arena.end - start)
}

// A Register is what a device can be read or written by, in one access.
type Register interface {
	~uint8 | ~uint16 | ~uint32 | ~uint64 | ~uintptr | ~uint | ~int8 | ~int16 | ~int32 | ~int64 | ~int
}

// VolatileLoad reads an aligned address by one instruction. The compiler never merges it with another, drops it, or
// moves it past another volatile access. It is no barrier for the processor, and there is no check for nil.
//
//ugoc:inline
func VolatileLoad[T Register](address *T) T {
	switch p := unsafe.Pointer(address); unsafe.Sizeof(*address) {
	case 1:
		return T(volatileLoad8(p))
	case 2:
		return T(volatileLoad16(p))
	case 4:
		return T(volatileLoad32(p))
	default:
		return T(volatileLoad64(p))
	}
}

// VolatileStore is to a write what [VolatileLoad] is to a read.
//
//ugoc:inline
func VolatileStore[T Register](address *T, value T) {
	switch p := unsafe.Pointer(address); unsafe.Sizeof(value) {
	case 1:
		volatileStore8(p, uint8(value))
	case 2:
		volatileStore16(p, uint16(value))
	case 4:
		volatileStore32(p, uint32(value))
	default:
		volatileStore64(p, uint64(value))
	}
}

// The compiler supplies the bodies of these.

func volatileLoad8(unsafe.Pointer) uint8
func volatileLoad16(unsafe.Pointer) uint16
func volatileLoad32(unsafe.Pointer) uint32
func volatileLoad64(unsafe.Pointer) uint64
func volatileStore8(unsafe.Pointer, uint8)
func volatileStore16(unsafe.Pointer, uint16)
func volatileStore32(unsafe.Pointer, uint32)
func volatileStore64(unsafe.Pointer, uint64)
