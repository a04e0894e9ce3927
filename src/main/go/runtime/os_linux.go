package runtime

import "unsafe"

const (
	errInterrupted   = 4  // EINTR
	errBadDescriptor = 9  // EBADF
	errTryAgain      = 11 // EAGAIN
	errNoMemory      = 12 // ENOMEM
)

// rawSyscall makes a Linux system call without telling the scheduler.
// A failure comes back as a negated error number.
func rawSyscall(number, a1, a2, a3, a4, a5, a6 uintptr) uintptr

// shortSyscall is rawSyscall for three arguments, which fit in registers on every target.
func shortSyscall(number, a1, a2, a3 uintptr) uintptr

// vforkSyscall is for package syscall.
func vforkSyscall(number, a1, a2, a3 uintptr) (result, errno uintptr)

// errnoOf returns the error number in the result of a system call, or 0 if it succeeded.
func errnoOf(result uintptr) uintptr {
	if result > ^uintptr(4095) {
		return -result
	}
	return 0
}

// exit ends all threads of the process at once.
//
//ugoc:noreturn
//go:nosplit
func exit(code int32) {
	for {
		if bare {
			machineStop(int(code))
		} else {
			shortSyscall(sysExitGroup, uintptr(code), 0, 0)
		}
	}
}

// writeError writes to standard error, as far as that is possible.
//
//go:nosplit
func writeError(text string) { writeAll(2, text) }

//go:nosplit
func writeAll(descriptor uintptr, text string) {
	if bare {
		machineWrite(text)
		return
	}
	next, left := uintptr(unsafe.Pointer(unsafe.StringData(text))), uintptr(len(text))
	for left > 0 {
		written := int(shortSyscall(sysWrite, descriptor, next, left))
		if written > 0 {
			next += uintptr(written)
			left -= uintptr(written)
		} else if written != -errInterrupted {
			break
		}
	}
	KeepAlive(unsafe.StringData(text))
}
