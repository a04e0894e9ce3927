package runtime

import (
	"internal/runtime/atomic"
	"unsafe"
)

// Every system call that the runtime makes is in the files named os_linux*, and the rest of it calls these functions.
// None tells the scheduler. A failure comes back as a negated error number, for errnoOf.
//
// So one that blocks keeps its processor, if the thread has one. They have no stack check and allocate nothing, so that
// signal handlers and the allocator can call them. They do not repeat a call that a signal has interrupted, and those
// without a result drop the error.

// osCallForProgram makes a call that the program has chosen.
//
//go:nosplit
func osCallForProgram(number, a1, a2, a3, a4, a5, a6 uintptr) uintptr {
	return rawSyscall(number, a1, a2, a3, a4, a5, a6)
}

// Memory.

//go:nosplit
func osMap(address, size, access, flags uintptr) uintptr {
	return rawSyscall(sysMmap, address, size, access, flags, ^uintptr(0), 0)
}

//go:nosplit
func osUnmap(address, size uintptr) uintptr {
	return shortSyscall(sysMunmap, address, size, 0)
}

//go:nosplit
func osProtect(address, size, access uintptr) uintptr {
	return shortSyscall(sysMprotect, address, size, access)
}

// osFindResident sets the lowest bit of a byte for each of the system's pages that is in memory.
//
//go:nosplit
func osFindResident(address, size uintptr, flags *byte) uintptr {
	return shortSyscall(sysMincore, address, size, uintptr(unsafe.Pointer(flags)))
}

func osAdvise(address, size, advice uintptr) uintptr {
	return shortSyscall(sysMadvise, address, size, advice)
}

// Threads and time.

//go:nosplit
func osProcessID() uintptr {
	return shortSyscall(sysGetpid, 0, 0, 0)
}

//go:nosplit
func osThreadID() uintptr {
	return shortSyscall(sysGettid, 0, 0, 0)
}

//go:nosplit
func osExitThread() {
	shortSyscall(sysExit, 0, 0, 0)
}

//go:nosplit
func osYield() {
	shortSyscall(sysSchedYield, 0, 0, 0)
}

// coreSet has room for the most that Linux can be built for.
type coreSet [8192 / 64]uint64

//go:nosplit
func osAllowedCPUs(cores *coreSet) {
	shortSyscall(sysSchedGetaffinity, 0, unsafe.Sizeof(*cores), uintptr(unsafe.Pointer(cores)))
}

//go:nosplit
func osAllowCPUs(cores *coreSet) uintptr {
	return shortSyscall(sysSchedSetaffinity, 0, unsafe.Sizeof(*cores), uintptr(unsafe.Pointer(cores)))
}

// osSeccompMode returns 0 if no filter applies to the thread's system calls.
//
//go:nosplit
func osSeccompMode() uintptr {
	const getSeccomp = 21
	return shortSyscall(sysPrctl, getSeccomp, 0, 0)
}

// osWait sleeps if the word has a value, until osWake, a signal, or the timeout if there is one.
//
//go:nosplit
func osWait(word *atomic.Uint32, value uintptr, timeout *timespec) {
	const waitPrivately = 128
	rawSyscall(sysFutex, uintptr(unsafe.Pointer(word)), waitPrivately, value, uintptr(unsafe.Pointer(timeout)), 0, 0)
}

//go:nosplit
func osWake(word *atomic.Uint32) {
	const wakePrivately = 129
	shortSyscall(sysFutex, uintptr(unsafe.Pointer(word)), wakePrivately, 1)
}

type timespec struct {
	seconds, nanoseconds int64
}

//go:nosplit
func osReadClock(clock uintptr, now *timespec) {
	shortSyscall(sysClockGettime, clock, uintptr(unsafe.Pointer(now)), 0)
}

// osSleep leaves the rest of the duration in its place if a signal interrupts it.
//
//go:nosplit
func osSleep(left *timespec) uintptr {
	return shortSyscall(sysNanosleep, uintptr(unsafe.Pointer(left)), uintptr(unsafe.Pointer(left)), 0)
}

const randomWithoutWaiting = 1 // GRND_NONBLOCK

//go:nosplit
func osNewTimer(clock uintptr, event, timer unsafe.Pointer) uintptr {
	return shortSyscall(sysTimerCreate, clock, uintptr(event), uintptr(timer))
}

//go:nosplit
func osSetTimer(timer uintptr, setting unsafe.Pointer) {
	rawSyscall(sysTimerSettime, timer, 0, uintptr(setting), 0, 0, 0)
}

//go:nosplit
func osDeleteTimer(timer uintptr) {
	shortSyscall(sysTimerDelete, timer, 0, 0)
}

// osSetProfileTimer sets the timer that counts the CPU time of the whole process.
//
//go:nosplit
func osSetProfileTimer(setting unsafe.Pointer) {
	const profileTimer = 2
	shortSyscall(sysSetitimer, profileTimer, uintptr(setting), 0)
}

//go:nosplit
func osRandom(into unsafe.Pointer, size, flags uintptr) {
	shortSyscall(sysGetrandom, uintptr(into), size, flags)
}

// Signals.

const signalSetSize = 8

//go:nosplit
func osSwapSignalAction(signal uint32, action, previous *signalAction) uintptr {
	return rawSyscall(sysRtSigaction, uintptr(signal), uintptr(unsafe.Pointer(action)),
		uintptr(unsafe.Pointer(previous)), signalSetSize, 0, 0)
}

//go:nosplit
func osSwapSignalMask(how uintptr, set, previous unsafe.Pointer) {
	rawSyscall(sysRtSigprocmask, how, uintptr(set), uintptr(previous), signalSetSize, 0, 0)
}

//go:nosplit
func osSwapSignalStack(stack, previous unsafe.Pointer) uintptr {
	return shortSyscall(sysSigaltstack, uintptr(stack), uintptr(previous), 0)
}

//go:nosplit
func osSignalProcess(process, signal uintptr) {
	shortSyscall(sysKill, process, signal, 0)
}

//go:nosplit
func osSignalThread(process, thread, signal uintptr) uintptr {
	return shortSyscall(sysTgkill, process, thread, signal)
}

// Files.

const openCloseOnExec, openNonBlocking = 0x80000, 0x800

// osOpen takes an absolute path that ends in a zero byte.
//
//go:nosplit
func osOpen(path string, flags uintptr) uintptr {
	return shortSyscall(sysOpenat, 0, uintptr(textData(path)), flags)
}

// osOpenToAppend creates the file if need be. Its absolute path ends in a zero byte.
func osOpenToAppend(path string) uintptr {
	const writeOnly, create, toEnd, closeOnExec = 1, 0o100, 0o2000, 0o2000000
	result := rawSyscall(sysOpenat, 0, uintptr(textData(path)), writeOnly|create|toEnd|closeOnExec, 0o666, 0, 0)
	KeepAlive(path)
	return result
}

func osWorkingFolder(into []byte) uintptr {
	result := shortSyscall(sysGetcwd, uintptr(unsafe.Pointer(&into[0])), uintptr(len(into)), 0)
	KeepAlive(into)
	return result
}

//go:nosplit
func osRead(descriptor uintptr, into unsafe.Pointer, size uintptr) uintptr {
	return shortSyscall(sysRead, descriptor, uintptr(into), size)
}

//go:nosplit
func osWrite(descriptor uintptr, from unsafe.Pointer, size uintptr) uintptr {
	result := shortSyscall(sysWrite, descriptor, uintptr(from), size)
	KeepAlive(from)
	return result
}

//go:nosplit
func osControlFile(descriptor, command, argument uintptr) uintptr {
	return shortSyscall(sysFcntl, descriptor, command, argument)
}

// osFileMode returns 0 for a bad descriptor.
//
//go:nosplit
func osFileMode(descriptor uintptr) uint32 {
	var status [36]uint32
	shortSyscall(sysFstat, descriptor, uintptr(unsafe.Pointer(&status)), 0)
	return status[statModeIndex]
}

//go:nosplit
func osCanSeek(descriptor uintptr) bool {
	const fromCurrentOffset = 1
	return errnoOf(shortSyscall(sysLseek, descriptor, 0, fromCurrentOffset)) == 0
}

//go:nosplit
func osPollOne(request unsafe.Pointer, timeout *timespec) uintptr {
	return rawSyscall(sysPpoll, uintptr(request), 1, uintptr(unsafe.Pointer(timeout)), 0, 0, 0)
}

//go:nosplit
func osNewEventCounter() uintptr {
	return shortSyscall(sysEventfd2, 0, openCloseOnExec|openNonBlocking, 0)
}

//go:nosplit
func osNewEpoll() uintptr {
	return shortSyscall(sysEpollCreate1, openCloseOnExec, 0, 0)
}

//go:nosplit
func osControlEpoll(epoll, operation, descriptor uintptr, event unsafe.Pointer) uintptr {
	return rawSyscall(sysEpollCtl, epoll, operation, descriptor, uintptr(event), 0, 0)
}

//go:nosplit
func osWaitEpoll(epoll uintptr, events unsafe.Pointer, room int, milliseconds int64) uintptr {
	return rawSyscall(sysEpollPwait, epoll, uintptr(events), uintptr(room), uintptr(milliseconds), 0, 0)
}
