//go:build !ugoc_minimal

package runtime

import "unsafe"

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
	return rawSyscall(sysMmap, address, size, readWrite, privateAnonymous|flags, ^uintptr(0), 0)
}

func mapOrDie(size uintptr) unsafe.Pointer {
	address := mapAnonymous(0, size, 0)
	if errnoOf(address) != 0 {
		outOfMemory(size)
	}
	return unsafe.Pointer(address)
}

// mapStackMemory maps address space of which little will be touched.
func mapStackMemory(size uintptr) uintptr {
	address := mapAnonymous(0, size, mapNoReserve)
	if errnoOf(address) != 0 {
		outOfMemory(size)
	}
	advise(address, size, adviseNoHugePages)
	return address
}

func advise(address, size, advice uintptr) {
	shortSyscall(sysMadvise, address, size, advice)
}

// releaseMemory gives the system's whole pages between two addresses back. They read as zeros afterwards.
func releaseMemory(low, high uintptr) {
	low, high = alignUp(low, physPageSize), high&^(physPageSize-1)
	if low < high {
		advise(low, high-low, adviseDontNeed)
	}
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
