package syscall

import "unsafe"

func gettimeofday(now *Timeval) Errno {
	_, _, errno := RawSyscall(SYS_GETTIMEOFDAY, uintptr(unsafe.Pointer(now)), 0, 0)
	return errno
}
