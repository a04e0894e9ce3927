//go:build !ugoc_minimal

package runtime

import "unsafe"

// A library's runtime starts on a thread of its own, and treats the host's threads as any others that C has started.
// It takes only the signals that Go code itself causes, and passes on each of those that is not its own. Its threads
// block the rest, so that a signal for the process finds a thread of the host's.

const (
	// guestSignals are handled from the start.
	guestSignals = panickingSignals | 1<<(signalPipe-1) | 1<<(signalPreempt-1)

	// guestMask is what the runtime's own threads block.
	guestMask = allSignals &^ (faultSignals | librarySignals | 1<<(signalPreempt-1) | 1<<(signalProfile-1))
)

// hostMask is what the thread blocked that loaded the library. Programs that Go starts inherit it.
var hostMask signalSet

// startLibrary is startWithLibc for a library.
func startLibrary(process unsafe.Pointer, hooks *libcHooks, cStack uintptr) {
	isLibrary = true
	startWithLibc(process, hooks, cStack)
}

func setUpGuestSignals() {
	for signal := uint32(1); signal <= lastSignal; signal++ {
		switch bit := signalBit(signal); {
		case bit&(guestSignals&^(1<<(signalPipe-1))) != 0:
			installHandler(signal)
		case swapAction(signal, nil).handler == actionIgnore:
			setSignalBit(&notifications.ignored, signal, true)
		case bit&guestSignals != 0:
			installHandler(signal)
		default:
			moveToSignalStack(signal)
		}
	}
}

// returnSignal gives the host its action back, unless a handler has been installed since, which may lead to ours.
func returnSignal(signal uint32) {
	if isHandled(signal) && signalBit(signal)&guestSignals == 0 && swapAction(signal, nil).handler == libc.handleSignal {
		swapAction(signal, &signals.previous[signal])
		setSignalBit(&signals.handled, signal, false)
	}
}

// shareProfileSignal takes the signal while a profile is made. Ours may still be on their way afterwards, and by
// default one would end the process, so it goes back only to a handler.
func shareProfileSignal(isProfiling bool) {
	if isProfiling && !isHandled(signalProfile) {
		installHandler(signalProfile)
	} else if !isProfiling && signals.previous[signalProfile].handler != actionDefault {
		returnSignal(signalProfile)
	}
}

// isForHost tells whether a signal that has found Go code must be treated as if it had not.
func isForHost(signal uint32, info *signalInfo) bool {
	return isLibrary && !isByInstruction(signal, info) && signal != signalProfile && signal != signalPipe
}

// routeInterrupt returns the earlier handler of signalPreempt, if there is one and the signal may be for it. The kernel
// merges signals, so it may be for both, and then the copy of the runtime whose code it has interrupted gets it.
// stack is the lowest address of the signal stack, or 0 on a thread that this runtime does not know.
//
//go:nosplit
func routeInterrupt(stack uintptr) (handler uintptr) {
	handler = signals.previous[signalPreempt].handler
	if handler <= actionIgnore {
		return 0
	}
	if stack != 0 {
		t := (&signalStack{base: stack}).handler().thread
		if !t.inC && t.interruptSent.Load() != 0 {
			return 0
		}
		if t.interruptSent.Swap(0) != 0 {
			return handler
		}
	}
	queueSignal(signalPreempt)
	return handler
}
