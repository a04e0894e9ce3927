package syscall

import _ "unsafe" // for go:linkname

//go:linkname shortSyscall runtime.shortSyscall
func shortSyscall(number, a1, a2, a3 uintptr) uintptr

//go:nosplit
//go:uintptrkeepalive
func rawSyscallNoError(number, a1, a2, a3 uintptr) (r1, r2 uintptr) {
	return shortSyscall(number, a1, a2, a3), 0
}

//go:linkname rawVforkSyscall runtime.vforkSyscall
//ugoc:returnstwice
func rawVforkSyscall(number, a1, a2, a3 uintptr) (result uintptr, errno Errno)
