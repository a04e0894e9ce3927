//go:build !ugoc_minimal

package runtime

import (
	"internal/runtime/atomic"
	"unsafe"
)

// largestSystemPage is a multiple of the kernel's page size on every supported machine.
const largestSystemPage = 64 << 10

const (
	mapNoReserve      = 0x4000
	mapFixedNoReplace = 0x100000

	adviseDontNeed    = 4
	adviseHugePages   = 14
	adviseNoHugePages = 15
)

// mapAnonymous returns the address of new zeroed memory, or a negated error number.
func mapAnonymous(address, size, flags uintptr) uintptr {
	const readWrite, privateAnonymous = 3, 0x22
	return osMap(address, size, readWrite, privateAnonymous|flags)
}

func mapOrDie(size uintptr) unsafe.Pointer {
	address := mapAnonymous(0, size, 0)
	if errnoOf(address) != 0 {
		cannotMap(size, address)
	}
	return unsafe.Pointer(address)
}

// mapStackMemory maps address space of which little will be touched.
func mapStackMemory(size uintptr) uintptr {
	address := mapAnonymous(0, size, mapNoReserve)
	if errnoOf(address) != 0 {
		cannotMap(size, address)
	}
	advise(address, size, adviseNoHugePages)
	return address
}

// hugePagesOff is GODEBUG=disablethp=1.
var hugePagesOff bool

// advise is for hints about page sizes, which a kernel may refuse without harm.
func advise(address, size, advice uintptr) {
	if hugePagesOff {
		advice = adviseNoHugePages
	}
	osAdvise(address, size, advice)
}

// releaseMemory gives the system's whole pages between two addresses back, and reports whether it took them all.
// It stops at the first page that the program has locked, and a sandbox may forbid the call.
func releaseMemory(low, high uintptr) bool {
	low, high = alignUp(low, physPageSize), high&^(physPageSize-1)
	return low >= high || osAdvise(low, high-low, adviseDontNeed) == 0
}

// releaseToZeros is releaseMemory for a range of whole pages that will be taken to be zero if it reports true.
// An emulator may treat the call as a hint, and report success without doing anything, so one word checks on it.
func releaseToZeros(low, high uintptr) bool {
	witness := (*atomic.Uintptr)(unsafe.Pointer(high - wordSize))
	witness.Store(1)
	return releaseMemory(low, high) && witness.Load() == 0
}

// unmapMemory gives at least the memory back: at the kernel's limit on mappings, cutting a hole in one fails.
func unmapMemory(address, size uintptr) {
	if osUnmap(address, size) != 0 {
		releaseMemory(address, address+size)
	}
}

// cannotMap ends the program with what the result of mapAnonymous says.
//
//ugoc:noreturn
func cannotMap(size, result uintptr) {
	const errExists = 17
	switch errno := errnoOf(result); errno {
	case errNoMemory:
	case errTryAgain:
		print("runtime: mmap: too much locked memory (check 'ulimit -l').\n")
	case errExists, 0: // Before Linux 4.17, a fixed address that is taken gives another.
		print("runtime: mmap: something else is mapped where the heap must grow\n")
	default:
		print("runtime: mmap: failed with errno ", errno, "\n")
	}
	outOfMemory(size)
}

//ugoc:noreturn
func outOfMemory(size uintptr) {
	print("runtime: out of memory: cannot allocate ", size, "-byte block (", heap.allocated.Load(), " in use)\n")
	fatal("out of memory")
}

var persistent struct {
	lock      mutex
	next, end uintptr
	total     uintptr
}

// persistentAlloc returns zeroed memory that is never freed and that the collector does not look at.
// Blocks do not share cache lines.
func persistentAlloc(size uintptr) unsafe.Pointer {
	const chunkSize, cacheLine = 256 << 10, 64
	size = alignUp(size, cacheLine)
	lock(&persistent.lock)
	if size > persistent.end-persistent.next {
		chunk := max(size, chunkSize)
		persistent.next = uintptr(mapOrDie(chunk))
		persistent.end = persistent.next + chunk
		persistent.total += chunk
	}
	block := persistent.next
	persistent.next += size
	unlock(&persistent.lock)
	return unsafe.Pointer(block)
}
