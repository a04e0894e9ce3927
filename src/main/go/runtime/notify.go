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
		waitWithoutProcessor(&notifications.arrival)
	}
	notifications.delivering.Store(true)
	signal := uint32(sys.TrailingZeros64(notifications.pending.Load())) + 1
	setSignalBit(&notifications.pending, signal, false)
	return signal
}

//go:linkname awaitSignalsDelivered os/signal.signalWaitUntilIdle
func awaitSignalsDelivered() {
	for signals.handling.Load() != 0 || notifications.pending.Load() != 0 || notifications.delivering.Load() {
		Gosched()
	}
}

// isNotifiable tells whether the program may have a say about a signal.
func isNotifiable(signal uint32) bool {
	return 1 <= signal && signal <= lastSignal && signalBit(signal)&(foreignSignals|1<<(signalBroadcast-1)) == 0
}

//go:linkname enableSignal os/signal.signal_enable
func enableSignal(signal uint32) {
	if !isNotifiable(signal) {
		return
	}
	setSignalBit(&notifications.wanted, signal, true)
	setSignalBit(&notifications.ignored, signal, false)
	installHandler(signal)
	if signals.threadMask&signalBit(signal) != 0 {
		// The process inherited it blocked. One thread that takes it is enough.
		changeSignalMask(maskUnblock, signalBit(signal))
	}
}

//go:linkname disableSignal os/signal.signal_disable
func disableSignal(signal uint32) {
	if !isNotifiable(signal) {
		return
	}
	setSignalBit(&notifications.wanted, signal, false)
	if signalBit(signal)&signals.ignoredAtStart != 0 {
		removeHandler(signal, actionIgnore)
	}
}

//go:linkname ignoreSignal os/signal.signal_ignore
func ignoreSignal(signal uint32) {
	if !isNotifiable(signal) {
		return
	}
	setSignalBit(&notifications.ignored, signal, true)
	setSignalBit(&notifications.wanted, signal, false)
	if signalBit(signal)&(faultSignals|1<<(signalPreempt-1)) == 0 {
		removeHandler(signal, actionIgnore) // so that child processes ignore it too
	}
}

//go:linkname isSignalIgnored os/signal.signal_ignored
func isSignalIgnored(signal uint32) bool {
	return isNotifiable(signal) && notifications.ignored.Load()&signalBit(signal) != 0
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
