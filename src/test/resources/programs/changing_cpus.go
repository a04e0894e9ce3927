// GOMAXPROCS follows the CPUs that the process may use, until the program sets it.
//
// needs: host
package main

import (
	"fmt"
	"os"
	"runtime"
	"strconv"
	"syscall"
	"time"
	"unsafe"
)

type cpuSet [128]uint64

func allow(set *cpuSet) {
	threads, _ := os.ReadDir("/proc/self/task")
	for _, thread := range threads {
		id, _ := strconv.Atoi(thread.Name())
		syscall.RawSyscall(syscall.SYS_SCHED_SETAFFINITY, uintptr(id), unsafe.Sizeof(*set), uintptr(unsafe.Pointer(set)))
	}
}

func becomes(count int) bool {
	for deadline := time.Now().Add(30 * time.Second); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		if runtime.GOMAXPROCS(0) == count {
			return true
		}
	}
	return false
}

func main() {
	var all, one cpuSet
	syscall.RawSyscall(syscall.SYS_SCHED_GETAFFINITY, 0, unsafe.Sizeof(all), uintptr(unsafe.Pointer(&all)))
	for i, word := range all {
		if one[i] = word & -word; word != 0 {
			break
		}
	}
	runtime.SetDefaultGOMAXPROCS()
	initial := runtime.GOMAXPROCS(0)
	allow(&one)
	fmt.Println("follows:", becomes(1))

	runtime.GOMAXPROCS(1100)
	time.Sleep(1200 * time.Millisecond)
	fmt.Println("chosen:", runtime.GOMAXPROCS(0))

	allow(&all)
	runtime.SetDefaultGOMAXPROCS()
	fmt.Println("default:", runtime.GOMAXPROCS(0) == initial)
}
