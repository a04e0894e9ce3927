// The runtime copes with a seccomp filter that forbids the system calls that it can do without, or fakes their success.
//
// needs: host
package main

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"runtime"
	"runtime/debug"
	"syscall"
	"time"
	"unsafe"
)

func check(_, _ uintptr, errno syscall.Errno) {
	if errno != 0 {
		panic(errno)
	}
}

// answer makes system calls return an error number, or 0, without running, in this thread and its children.
func answer(errno syscall.Errno, numbers ...uint32) {
	const load, jumpIfEqual, give, withErrno, allow = 0x20, 0x15, 0x06, 0x50000, 0x7fff0000
	const noNewPrivileges, setSeccomp, byFilter = 38, 22, 2
	filter := []syscall.SockFilter{{Code: load}}
	for _, number := range numbers {
		filter = append(filter, syscall.SockFilter{Code: jumpIfEqual, Jf: 1, K: number},
			syscall.SockFilter{Code: give, K: withErrno | uint32(errno)})
	}
	filter = append(filter, syscall.SockFilter{Code: give, K: allow})
	program := syscall.SockFprog{Len: uint16(len(filter)), Filter: &filter[0]}
	check(syscall.RawSyscall6(syscall.SYS_PRCTL, noNewPrivileges, 1, 0, 0, 0, 0))
	check(syscall.RawSyscall(syscall.SYS_PRCTL, setSeccomp, byFilter, uintptr(unsafe.Pointer(&program))))
}

var block []byte

func child() {
	const size = 32 << 20
	block = bytes.Repeat([]byte{1}, size)
	block = nil
	debug.FreeOSMemory()
	block = make([]byte, size)
	time.Sleep(300 * time.Microsecond)
	fmt.Println(bytes.Count(block, []byte{0}) == size, rand.Uint64())
}

func runChild() (isZero bool, random uint64) {
	output, err := exec.Command(os.Args[0], "child").CombinedOutput()
	if err != nil {
		panic(string(output))
	}
	fmt.Sscan(string(output), &isZero, &random)
	return isZero, random
}

func main() {
	if len(os.Args) > 1 {
		child()
		return
	}
	runtime.LockOSThread()
	getrandom := map[string]uint32{"amd64": 318, "arm64": 278}[runtime.GOARCH]
	for _, errno := range []syscall.Errno{syscall.EPERM, syscall.ENOSYS, 0} {
		answer(errno, syscall.SYS_MADVISE, syscall.SYS_PPOLL, syscall.SYS_SCHED_GETAFFINITY, getrandom)
		isZero, first := runChild()
		_, second := runChild()
		fmt.Println(int(errno), "zero:", isZero, "random:", first != second)
	}
}
