//go:build ugoc_minimal

package runtime

import "unsafe"

// Time, files and signals. To wait is simply to block the only thread in the kernel.

const nanosecondsPerSecond = 1e9

func timespecOf(nanoseconds int64) timespec {
	return timespec{nanoseconds / nanosecondsPerSecond, nanoseconds % nanosecondsPerSecond}
}

func readClock(clock uintptr) (now timespec) {
	if bare {
		return timespecOf(machineClock())
	}
	osReadClock(clock, &now)
	return now
}

//go:linkname nanotime
func nanotime() int64 {
	const monotonicClock = 1
	now := readClock(monotonicClock)
	return now.seconds*nanosecondsPerSecond + now.nanoseconds
}

//go:linkname timeNow time.now
func timeNow() (seconds int64, nanoseconds int32, monotonic int64) {
	const wallClock = 0
	now := readClock(wallClock)
	return now.seconds, int32(now.nanoseconds), nanotime()
}

//go:linkname timeRuntimeNow time.runtimeNow
func timeRuntimeNow() (seconds int64, nanoseconds int32, monotonic int64) { return timeNow() }

//go:linkname timeNanotime time.runtimeNano
func timeNanotime() int64 { return nanotime() }

//go:linkname timeIsBubbled time.runtimeIsBubbled
func timeIsBubbled() bool { return false }

//go:linkname timeSleep time.Sleep
func timeSleep(nanoseconds int64) {
	if bare {
		for start := machineClock(); machineClock()-start < nanoseconds; {
		}
		return
	}
	left := timespecOf(max(nanoseconds, 0))
	for errnoOf(osSleep(&left)) == errInterrupted {
	}
}

//go:linkname timeNewTimer time.newTimer
func timeNewTimer(_, _ int64, _ func(any, uintptr, int64), _ any, _ unsafe.Pointer) unsafe.Pointer {
	unavailable("a timer")
	return nil
}

//go:linkname timeStopTimer time.stopTimer
func timeStopTimer(unsafe.Pointer) bool { return false }

//go:linkname timeResetTimer time.resetTimer
func timeResetTimer(unsafe.Pointer, int64, int64) bool { return false }

// A polledFile is a pipe, socket or terminal that package os has made non-blocking.
type polledFile struct {
	descriptor                  int32
	readDeadline, writeDeadline int64 // in the time of nanotime, or 0
}

// The results of waiting, as package internal/poll numbers them.
const (
	pollReady    = 0
	pollTimedOut = 2
)

// prepareForFiles runs as package syscall is initialized, so that a program without it pays nothing.
func prepareForFiles() {
	if !bare {
		reopenStandardDescriptors()
		survivePipes()
	}
}

// survivePipes makes a write to a broken pipe or socket fail instead of ending the program.
func survivePipes() {
	if !isLibrary {
		maskSignal(blockSignals, brokenPipeSignal)
	}
}

//go:linkname pollStart internal/poll.runtime_pollServerInit
func pollStart() {}

//go:linkname pollOpen internal/poll.runtime_pollOpen
func pollOpen(descriptor uintptr) (file *polledFile, errno int) {
	const errNotPermitted, typeBits = 1, 0xF000
	// An eventfd and its kin pretend to seek, but are of no type of file.
	if osFileMode(descriptor)&typeBits != 0 && osCanSeek(descriptor) {
		return nil, errNotPermitted // A file on a disk is always ready.
	}
	return &polledFile{descriptor: int32(descriptor)}, 0
}

func (file *polledFile) deadline(mode int) int64 {
	if mode == 'r' {
		return file.readDeadline
	}
	return file.writeDeadline
}

//go:linkname pollSetDeadline internal/poll.runtime_pollSetDeadline
func pollSetDeadline(file *polledFile, delay int64, mode int) {
	deadline := delay
	if delay > 0 {
		now := nanotime()
		deadline = now + min(delay, 1<<63-1-now)
	}
	if mode != 'w' {
		file.readDeadline = deadline
	}
	if mode != 'r' {
		file.writeDeadline = deadline
	}
}

//go:linkname pollPrepare internal/poll.runtime_pollReset
func pollPrepare(file *polledFile, mode int) int {
	if deadline := file.deadline(mode); deadline != 0 && deadline <= nanotime() {
		return pollTimedOut
	}
	return pollReady
}

// pollWait may return early, because its caller tries the operation again anyway.
//
//go:linkname pollWait internal/poll.runtime_pollWait
func pollWait(file *polledFile, mode int) int {
	const readable, writable = 1, 4
	request := struct {
		descriptor       int32
		wanted, happened int16
	}{file.descriptor, writable, 0}
	if mode == 'r' {
		request.wanted = readable
	}
	timeout := timespec{seconds: 1 << 30}
	if deadline := file.deadline(mode); deadline != 0 {
		timeout = timespecOf(max(deadline-nanotime(), 0))
	}
	osPollOne(unsafe.Pointer(&request), &timeout)
	return pollPrepare(file, mode)
}

//go:linkname pollWaitCanceled internal/poll.runtime_pollWaitCanceled
func pollWaitCanceled(*polledFile, int) {}

//go:linkname pollUnblock internal/poll.runtime_pollUnblock
func pollUnblock(*polledFile) {}

//go:linkname pollClose internal/poll.runtime_pollClose
func pollClose(*polledFile) {}

//go:linkname pollOwnsDescriptor internal/poll.runtime_isPollServerDescriptor
func pollOwnsDescriptor(uintptr) bool { return false }

const (
	brokenPipeSignal = 13

	blockSignals   = 0
	unblockSignals = 1

	ignoreSignal = 1 // in place of a handler
)

func maskSignal(how uintptr, signal uint32) {
	set := uint64(1) << (signal - 1)
	osSwapSignalMask(how, unsafe.Pointer(&set), nil)
}

func dieBySignal(signal uint32) {
	swapSignalAction(signal, &signalAction{})
	maskSignal(unblockSignals, signal)
	osSignalProcess(osProcessID(), uintptr(signal))
	exit(2) // the first process of a container is immune to its own signals
}

//go:linkname brokenStandardStream os.sigpipe
func brokenStandardStream() {
	if !brokenPipesIgnored && !isLibrary {
		dieBySignal(brokenPipeSignal)
	}
}

// brokenPipesIgnored is the program's own choice. An inherited one does not count.
var brokenPipesIgnored bool

type signalAction struct {
	handler, flags, restorer, mask uintptr
}

func swapSignalAction(signal uint32, action *signalAction) (previous signalAction) {
	osSwapSignalAction(signal, action, &previous)
	return previous
}

//go:linkname signalIgnore os/signal.signal_ignore
func signalIgnore(signal uint32) {
	brokenPipesIgnored = brokenPipesIgnored || signal == brokenPipeSignal
	swapSignalAction(signal, &signalAction{handler: ignoreSignal})
}

//go:linkname signalIsIgnored os/signal.signal_ignored
func signalIsIgnored(signal uint32) bool {
	return swapSignalAction(signal, nil).handler == ignoreSignal
}

//go:linkname signalEnable os/signal.signal_enable
func signalEnable(uint32) { unavailable("signal.Notify") }

//go:linkname signalReceive os/signal.signal_recv
func signalReceive() uint32 {
	unavailable("signal.Notify")
	return 0
}

//go:linkname signalDisable os/signal.signal_disable
func signalDisable(uint32) {}

//go:linkname signalAwaitIdle os/signal.signalWaitUntilIdle
func signalAwaitIdle() {}

//go:linkname ignoreBadSyscall os.ignoreSIGSYS
func ignoreBadSyscall() {}

//go:linkname restoreBadSyscall os.restoreSIGSYS
func restoreBadSyscall() {}

// vgetrandom declines, so that the library makes the system call.
//
//go:linkname vgetrandom
func vgetrandom([]byte, uint32) (count int, supported bool) { return 0, false }

//go:linkname beforeFork syscall.runtime_BeforeFork
func beforeFork() {}

//go:linkname afterFork syscall.runtime_AfterFork
func afterFork() {}

//go:linkname afterForkInChild syscall.runtime_AfterForkInChild
func afterForkInChild() { maskSignal(unblockSignals, brokenPipeSignal) }

// beforeExec discards the signal if it is pending, by ignoring it for a moment, and lets the next program have it.
//
//go:linkname beforeExec syscall.runtime_BeforeExec
func beforeExec() {
	previous := swapSignalAction(brokenPipeSignal, &signalAction{handler: ignoreSignal})
	maskSignal(unblockSignals, brokenPipeSignal)
	swapSignalAction(brokenPipeSignal, &previous)
}

//go:linkname afterExec syscall.runtime_AfterExec
func afterExec() { survivePipes() }

//go:linkname syscallOnAllThreads syscall.runtime_doAllThreadsSyscall
func syscallOnAllThreads(number, a1, a2, a3, a4, a5, a6 uintptr) (r1, r2, errno uintptr) {
	r1 = osCallForProgram(number, a1, a2, a3, a4, a5, a6)
	if errno = errnoOf(r1); errno != 0 {
		r1 = ^uintptr(0)
	}
	return r1, 0, errno
}

// beforeSandbox has nothing to do, since this runtime makes no system call that a program would not expect.
func beforeSandbox() {}
