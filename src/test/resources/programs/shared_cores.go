// A thread that leaves a shared core gets back the cores that it had, and does not try under a seccomp filter.
//
// needs: host
package main

import (
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"strconv"
	"sync"
	"sync/atomic"
	"syscall"
	"time"
	"unsafe"
)

type coreSet [128]uint64

func affinity(call uintptr, thread int, cores *coreSet) {
	syscall.RawSyscall(call, uintptr(thread), unsafe.Sizeof(*cores), uintptr(unsafe.Pointer(cores)))
}

func threadsOf(process int) (threads []int) {
	entries, _ := os.ReadDir("/proc/" + strconv.Itoa(process) + "/task")
	for _, entry := range entries {
		thread, _ := strconv.Atoi(entry.Name())
		threads = append(threads, thread)
	}
	return threads
}

// crowd keeps putting all threads of a process on one core, and then leaves them free to move.
func crowd(process int, all coreSet) {
	var one coreSet
	for i, word := range all {
		if one[i] = word & -word; word != 0 {
			break
		}
	}
	for range 20 {
		for _, cores := range []coreSet{one, all} {
			for _, thread := range threadsOf(process) {
				affinity(syscall.SYS_SCHED_SETAFFINITY, thread, &cores)
			}
			time.Sleep(10 * time.Millisecond)
		}
	}
}

// whileSwitching keeps two processors busy with their chores.
func whileSwitching(action func()) {
	var isOver atomic.Bool
	var switchers sync.WaitGroup
	for range 4 {
		switchers.Go(func() {
			for !isOver.Load() {
				runtime.Gosched()
			}
		})
	}
	action()
	isOver.Store(true)
	switchers.Wait()
}

// forbid makes a system call fatal for this thread and its children, or for all threads.
func forbid(number uint32, allThreads uintptr) {
	const load, jumpIfEqual, give, kill, allow = 0x20, 0x15, 0x06, 0x80000000, 0x7fff0000
	const noNewPrivileges, setFilter = 38, 1
	seccomp := map[string]uintptr{"amd64": 317, "arm64": 277}[runtime.GOARCH]
	filter := []syscall.SockFilter{{Code: load}, {Code: jumpIfEqual, Jf: 1, K: number}, {Code: give, K: kill}, {Code: give, K: allow}}
	program := syscall.SockFprog{Len: uint16(len(filter)), Filter: &filter[0]}
	syscall.RawSyscall6(syscall.SYS_PRCTL, noNewPrivileges, 1, 0, 0, 0, 0)
	if _, _, errno := syscall.RawSyscall(seccomp, setFilter, allThreads, uintptr(unsafe.Pointer(&program))); errno != 0 {
		panic(errno)
	}
}

func crowdChild(mode string, all coreSet) error {
	child := exec.Command(os.Args[0], mode)
	input, _ := child.StdinPipe()
	started := make(chan error)
	go func() {
		runtime.LockOSThread()
		if mode == "inherited" {
			forbid(syscall.SYS_SCHED_SETAFFINITY, 0)
		}
		started <- child.Start()
	}()
	if err := <-started; err != nil {
		panic(err)
	}
	crowd(child.Process.Pid, all)
	input.Close()
	return child.Wait()
}

func main() {
	runtime.GOMAXPROCS(2)
	if len(os.Args) > 1 {
		whileSwitching(func() {
			if os.Args[1] == "own" {
				runtime.LockOSThread()
				forbid(syscall.SYS_PRCTL, 1)
				runtime.UnlockOSThread()
			}
			os.Stdin.Read(make([]byte, 1))
		})
		return
	}
	var all coreSet
	affinity(syscall.SYS_SCHED_GETAFFINITY, 0, &all)
	whileSwitching(func() { crowd(os.Getpid(), all) })
	runtime.GOMAXPROCS(1)
	narrowed := 0
	for _, thread := range threadsOf(os.Getpid()) {
		cores := all
		if affinity(syscall.SYS_SCHED_GETAFFINITY, thread, &cores); cores != all {
			narrowed++
		}
	}
	fmt.Println("threads with other cores:", narrowed)

	fmt.Println("in a sandbox:", crowdChild("inherited", all))
	fmt.Println("in its own:", crowdChild("own", all))
}
