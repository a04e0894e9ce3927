package linux

import (
	"internal/goarch"
	_ "unsafe" // for go:linkname
)

//go:linkname rawSyscall runtime.rawSyscall
func rawSyscall(number, a1, a2, a3, a4, a5, a6 uintptr) uintptr

//go:linkname beforeSandbox runtime.beforeSandbox
func beforeSandbox()

// Syscall6 has no second result to give: Linux returns none on either target.
//
//go:nosplit
//go:uintptrkeepalive
func Syscall6(number, a1, a2, a3, a4, a5, a6 uintptr) (r1, r2, errno uintptr) {
	const lastErrno = 4095
	const seccomp, setSeccomp = 317*goarch.IsAmd64 + 277*goarch.IsArm64, 22
	if number == seccomp || number == SYS_PRCTL && a1 == setSeccomp {
		beforeSandbox()
	}
	result := rawSyscall(number, a1, a2, a3, a4, a5, a6)
	if -result-1 < lastErrno {
		return ^uintptr(0), 0, -result
	}
	return result, 0, 0
}
