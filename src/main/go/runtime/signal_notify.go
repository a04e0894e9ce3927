//go:build !ugoc_minimal

package runtime

import (
	"internal/runtime/atomic"
	"internal/runtime/sys"
	_ "unsafe" // for go:linkname
)

// notifications carries signals from their handler to the goroutine of package os/signal.
// Like the kernel, it remembers only that a signal is pending, not how often it came.
var notifications struct {
	wanted, ignored, pending atomic.Uint64

	unblocked atomic.Uint64 // what the goroutine's thread takes, although the process has inherited it blocked

	arrival    event
	delivering atomic.Bool // the goroutine has a signal that it has not passed on yet
}

// queueSignal reports whether the program has asked for the signal.
//
//go:nosplit
func queueSignal(signal uint32) bool {
	if notifications.wanted.Load()&signalBit(signal) == 0 {
		return false
	}
	setSignalBit(&notifications.pending, signal, true)
	notifications.arrival.wake()
	return true
}

//go:linkname receiveSignal os/signal.signal_recv
func receiveSignal() uint32 {
	notifications.delivering.Store(false)
	for notifications.pending.Load() == 0 {
		awaitSignal()
	}
	notifications.delivering.Store(true)
	signal := uint32(sys.TrailingZeros64(notifications.pending.Load())) + 1
	setSignalBit(&notifications.pending, signal, false)
	return signal
}

// awaitSignal waits without a processor, because a signal handler cannot make a goroutine runnable.
// Meanwhile, and so unknown to child processes, its thread takes the wanted signals that all others block.
//
//go:noinline
func awaitSignal() {
	entersyscall()
	getg().processor.reclaimFromSyscall()
	notifications.unblocked.Store(allSignals) // Whoever now stops wanting one must wait for the answer.
	blocked := signals.threadMask & notifications.wanted.Load()
	notifications.unblocked.Store(blocked)
	if blocked == 0 {
		notifications.arrival.wait()
	} else {
		mask := changeSignalMask(maskUnblock, blocked)
		notifications.arrival.wait()
		setSignalMask(mask)
		notifications.unblocked.Store(0)
	}
	exitsyscall()
}

//go:linkname awaitSignalsDelivered os/signal.signalWaitUntilIdle
func awaitSignalsDelivered() {
	for signals.handling.Load() != 0 || notifications.pending.Load() != 0 || notifications.delivering.Load() ||
		notifications.unblocked.Load()&^notifications.wanted.Load() != 0 {
		Gosched()
	}
}

func isSignal(signal uint32) bool {
	return 1 <= signal && signal <= lastSignal
}

// hasOwnAction tells whether the program has a say about what the kernel does with a signal.
func hasOwnAction(signal uint32) bool {
	const fixed = foreignSignals | librarySignals | faultSignals | 1<<(signalPreempt-1) | 1<<(signalProfile-1)
	return signalBit(signal)&fixed == 0
}

func setWanted(signal uint32, wanted bool) {
	setSignalBit(&notifications.wanted, signal, wanted)
	if signals.threadMask&signalBit(signal) != 0 {
		notifications.arrival.wake() // for awaitSignal to start again
	}
}

//go:linkname enableSignal os/signal.signal_enable
func enableSignal(signal uint32) {
	if !isSignal(signal) {
		return
	}
	setSignalBit(&notifications.ignored, signal, false)
	if signals.threadMask&signalBit(signal) == 0 {
		setWanted(signal, true)
	}
	if hasOwnAction(signal) && !isHandled(signal) { // so a handler that C has put in the place of ours stays
		installHandler(signal)
	}
	setWanted(signal, true) // A blocked signal may be pending, and must find the handler in place.
}

//go:linkname disableSignal os/signal.signal_disable
func disableSignal(signal uint32) {
	if !isSignal(signal) {
		return
	}
	if mayStayIgnored(signal) && signals.previous[signal].handler == actionIgnore {
		removeHandler(signal, actionIgnore)
	} else if isLibrary && hasOwnAction(signal) {
		returnSignal(signal)
	}
	setWanted(signal, false)
}

//go:linkname ignoreSignal os/signal.signal_ignore
func ignoreSignal(signal uint32) {
	if !isSignal(signal) {
		return
	}
	setSignalBit(&notifications.ignored, signal, true)
	setWanted(signal, false)
	if hasOwnAction(signal) {
		removeHandler(signal, actionIgnore) // so that child processes ignore it too
	}
}

//go:linkname isSignalIgnored os/signal.signal_ignored
func isSignalIgnored(signal uint32) bool {
	return isSignal(signal) && notifications.ignored.Load()&signalBit(signal) != 0
}

// handleBrokenPipe is called when a write to standard output or standard error finds no reader.
//
//go:linkname handleBrokenPipe os.sigpipe
func handleBrokenPipe() {
	if !isSignalIgnored(signalPipe) && !queueSignal(signalPipe) {
		dieBySignal(signalPipe)
	}
}

// Package os probes for system calls that a sandbox may answer with a signal.
//
//go:linkname tolerateBadSyscalls os.ignoreSIGSYS
func tolerateBadSyscalls() {
	signals.badSyscallsOK.Add(1)
}

//go:linkname forbidBadSyscalls os.restoreSIGSYS
func forbidBadSyscalls() {
	signals.badSyscallsOK.Add(-1)
}
