//go:build !ugoc_minimal

package runtime

import "unsafe"

// Since Linux 6.11 the vDSO has a getrandom, which runs the kernel's generator without a system call. Its caller brings
// the generator's state, in memory that is mapped as the kernel prescribes. The kernel wipes that memory in the child of
// a fork, and whenever it is short of pages; the function notices, and fetches a new key.
//
// No two threads may use a state at once. So each processor has one, which is used with preemption off. Processors
// never end, so no state is ever freed.

// kernelRandom is a processor's way to that function. The zero value has not looked for it yet.
type kernelRandom struct {
	function    funcval
	state, size uintptr // state is 0 if there is no way
	prepared    bool
}

// vgetrandom fills a buffer as the system call getrandom would. If it cannot, the library makes that call, and so
// learns the reason, or waits for the kernel's first entropy without holding a processor.
//
//go:linkname vgetrandom
func vgetrandom(buffer []byte, flags uint32) (count int, supported bool) {
	const longestPiece = 32 << 10 // tens of microseconds in which the goroutine cannot be stopped
	for {
		piece := buffer[count:min(len(buffer), count+longestPiece)]
		if !fillFromKernel(piece, uintptr(flags)) {
			return 0, false
		}
		if count += len(piece); count == len(buffer) {
			return count, true
		}
	}
}

// fillFromKernel is not inlined, so that the goroutine can yield in its stack check.
//
//go:noinline
func fillFromKernel(piece []byte, flags uintptr) bool {
	gp := acquirem()
	r := &gp.processor.kernelRandom
	if !r.prepared {
		r.prepare()
	}
	start, length := uintptr(unsafe.Pointer(unsafe.SliceData(piece))), uintptr(len(piece))
	filled := r.state != 0 && r.call(start, length, flags|randomWithoutWaiting, r.state, r.size) == length
	releasem(gp)
	return filled
}

func (r *kernelRandom) prepare() {
	r.prepared = true
	r.function.fn = findInVDSO(vdsoRandomName)

	// With no buffer and this size, the function describes its state in a struct vgetrandom_opaque_params.
	const describe = ^uintptr(0)
	var wanted struct {
		size, access, flags uint32
		_                   [13]uint32
	}
	if r.function.fn == 0 || r.call(0, 0, 0, uintptr(unsafe.Pointer(&wanted)), describe) != 0 {
		return
	}
	// A state must lie within one page, and no two processors should write to one line of the cache.
	if page := osMap(0, physPageSize, uintptr(wanted.access), uintptr(wanted.flags)); errnoOf(page) == 0 {
		r.state, r.size = page, uintptr(wanted.size)
	}
}

// call relies on Go's calling convention and C's agreeing for five integers and a result.
func (r *kernelRandom) call(buffer, length, flags, state, size uintptr) uintptr {
	closure := &r.function
	return (*(*func(_, _, _, _, _ uintptr) uintptr)(unsafe.Pointer(&closure)))(buffer, length, flags, state, size)
}
