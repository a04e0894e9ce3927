//go:build !ugoc_minimal

package runtime

import (
	"internal/runtime/atomic"
	"unsafe"
)

// A handler may have interrupted anything. So it runs on the thread's signal stack, as a stand-in goroutine without a
// processor, and neither allocates nor makes a goroutine runnable: it notes the signal and wakes a thread. Only those
// of preemption and of stepping go on to act as the goroutine, once they have found it in ordinary code. A fault
// becomes a panic only in a goroutine that holds no lock of the runtime.
//
// As in the kernel, a signal that comes again while it is pending counts once. Whether a fault on a goroutine's stack
// belongs to C's handler is a guess from the PC table: see mayBeC.

const (
	signalHangUp       = 1
	signalInterrupt    = 2
	signalQuit         = 3
	signalIllegal      = 4
	signalTrap         = 5
	signalAbort        = 6
	signalKill         = 9
	signalPipe         = 13
	signalTerminate    = 15
	signalStackFault   = 16
	signalChild        = 17
	signalContinue     = 18
	signalStop         = 19
	signalTerminalStop = 20
	signalTerminalIn   = 21
	signalTerminalOut  = 22
	signalPreempt      = 23 // SIGURG, which is harmless when it comes unasked
	signalProfile      = 27
	signalWindow       = 28
	signalBadSyscall   = 31
	signalBroadcast    = 33
	lastSignal         = 64
)

// signalSet has bit n-1 for signal n, as in the kernel.
type signalSet = uint64

const (
	allSignals = ^signalSet(0)

	// faultSignals can be caused by an instruction.
	faultSignals = 1<<(signalIllegal-1) | 1<<(signalTrap-1) | 1<<(signalBus-1) | 1<<(signalArithmetic-1) |
		1<<(signalSegmentation-1) | 1<<(signalStackFault-1) | 1<<(signalBadSyscall-1)

	// Unless the program asks for them, these end it with a trace, those end it quietly, and others do nothing.
	dumpingSignals = faultSignals | 1<<(signalQuit-1) | 1<<(signalAbort-1)
	killingSignals = 1<<(signalHangUp-1) | 1<<(signalInterrupt-1) | 1<<(signalTerminate-1)

	// panickingSignals become panics where an instruction of Go code causes them.
	panickingSignals = 1<<(signalBus-1) | 1<<(signalArithmetic-1) | 1<<(signalSegmentation-1)

	// jobSignals keep their usual effect until the program asks for them.
	jobSignals = 1<<(signalContinue-1) | 1<<(signalTerminalStop-1) | 1<<(signalTerminalIn-1) | 1<<(signalTerminalOut-1)

	// librarySignals belong to C libraries, and foreignSignals are all that the runtime never handles.
	librarySignals = 1<<(32-1) | 1<<(signalBroadcast-1) | 1<<(34-1)
	foreignSignals = 1<<(signalKill-1) | 1<<(signalStop-1) | librarySignals&^(1<<(signalBroadcast-1))

	// essentialSignals are unblocked whatever mask the process inherits.
	essentialSignals = dumpingSignals | killingSignals | librarySignals |
		1<<(signalChild-1) | 1<<(signalPreempt-1) | 1<<(signalProfile-1)
)

//go:nosplit
func signalBit(signal uint32) signalSet {
	return 1 << (signal - 1)
}

// signalAction, signalStack and signalInfo are the kernel's sigaction, stack_t and siginfo.
type (
	signalAction struct {
		handler, flags, restorer uintptr
		mask                     signalSet
	}
	signalStack struct {
		base, flags, size uintptr
	}
	signalInfo struct {
		_, _, code int32
		address    uintptr
	}
)

const (
	actionDefault = 0
	actionIgnore  = 1

	onSignalStack = 0x8000000 // a flag of an action

	maskUnblock = 1
	maskSet     = 2
)

var signals struct {
	threadMask    signalSet                    // what every thread blocks
	previous      [lastSignal + 1]signalAction // what the runtime's handlers have replaced
	handled       atomic.Uint64
	handling      atomic.Int32 // handlers that are running
	badSyscallsOK atomic.Int32
}

// The kernel calls these two.
func enterSignalHandler()
func returnFromSignal()

func setUpSignals() {
	signals.threadMask = changeSignalMask(maskUnblock, 0) &^ essentialSignals
	if isLibrary {
		hostMask, signals.threadMask = signals.threadMask, guestMask
	}
	firstThread.signalStack = mapStackMemory(signalStackSize)
	firstThread.acceptSignals()
	if isLibrary {
		setUpGuestSignals()
		return
	}

	for signal := uint32(1); signal <= lastSignal; signal++ {
		switch bit := signalBit(signal); {
		case bit&librarySignals != 0 && libc != nil:
			moveToSignalStack(signal)
		case bit&(foreignSignals|jobSignals) != 0:
		case mayStayIgnored(signal) && swapAction(signal, nil).handler == actionIgnore:
			setSignalBit(&notifications.ignored, signal, true)
		default:
			installHandler(signal)
		}
	}
}

// mayStayIgnored is true of the signals to which a program started by nohup or in the background stays deaf.
func mayStayIgnored(signal uint32) bool {
	return signal == signalHangUp || signal == signalInterrupt
}

// moveToSignalStack keeps a handler of the C library off the stacks of goroutines.
func moveToSignalStack(signal uint32) {
	if action := swapAction(signal, nil); action.handler > actionIgnore && action.flags&onSignalStack == 0 {
		action.flags |= onSignalStack
		swapAction(signal, &action)
	}
}

// acceptSignals gives the running thread its signal stack, and unblocks signals.
func (t *thread) acceptSignals() {
	*(**g)(unsafe.Pointer(t.signalStack)) = &t.handler
	stack := signalStack{base: t.signalStack, size: signalStackSize}
	if errno := errnoOf(osSwapSignalStack(unsafe.Pointer(&stack), nil)); errno != 0 {
		print("runtime: sigaltstack failed with ", errno, "\n")
		throw("no signal stack")
	}
	t.crossing.signalStack = [...]uintptr{stack.base, stack.flags, stack.size}
	if t.foreign {
		changeSignalMask(maskUnblock, faultSignals|signalBit(signalPreempt))
	} else {
		setSignalMask(signals.threadMask)
	}
}

// handler returns the stand-in of the thread that a signal stack belongs to.
//
//go:nosplit
func (stack *signalStack) handler() *g {
	return *(**g)(unsafe.Pointer(stack.base))
}

func installHandler(signal uint32) {
	const withInfo, withRestorer, restartCalls = 0x4, 0x4000000, 0x10000000
	action := signalAction{
		handler:  codeOf(enterSignalHandler),
		flags:    withInfo | withRestorer | onSignalStack | restartCalls,
		restorer: codeOf(returnFromSignal),
		mask:     allSignals,
	}
	isStep := signal == signalTrap && stepping.Load()
	if signal == signalPreempt || isStep {
		handler := handleInterrupt
		action.handler = (*(**funcval)(unsafe.Pointer(&handler))).fn
	}
	if isStep {
		action.flags &^= onSignalStack
	}
	if signal == signalPreempt {
		action.mask = 0
	}
	if libc != nil && (signal == signalPreempt || isStep) {
		action.handler = libc.handleInterrupt
	} else if libc != nil {
		action.handler = libc.handleSignal
	}
	if previous := swapAction(signal, &action); !isHandled(signal) {
		signals.previous[signal] = previous
	}
	setSignalBit(&signals.handled, signal, true)
}

func isHandled(signal uint32) bool {
	return signals.handled.Load()&signalBit(signal) != 0
}

func removeHandler(signal uint32, replacement uintptr) {
	swapAction(signal, &signalAction{handler: replacement})
	setSignalBit(&signals.handled, signal, false)
}

// removeSignalHandlers is for the child of a fork, which must not write to the memory it shares with its parent.
func removeSignalHandlers() {
	for signal := uint32(1); signal <= lastSignal; signal++ {
		if isHandled(signal) {
			swapAction(signal, &signalAction{handler: actionDefault})
		}
	}
}

// swapAction only reads the action if it is given nil.
func swapAction(signal uint32, action *signalAction) (previous signalAction) {
	const firstRealTime = 32 // emulators and debuggers keep some of these for themselves
	result := osSwapSignalAction(signal, action, &previous)
	if result != 0 && signal < firstRealTime {
		writeError("fatal error: sigaction failed\n")
		exit(2)
	}
	return previous
}

//go:nosplit
func setSignalBit(set *atomic.Uint64, signal uint32, member bool) {
	if member {
		atomic.Or64((*uint64)(unsafe.Pointer(set)), signalBit(signal))
	} else {
		atomic.And64((*uint64)(unsafe.Pointer(set)), ^signalBit(signal))
	}
}

func setSignalMask(mask signalSet) (previous signalSet) {
	if libc != nil {
		// The C library's setuid waits for every thread to take this one, and holds a lock that starting a thread needs.
		mask &^= signalBit(signalBroadcast)
	}
	previous = changeSignalMask(maskSet, mask)
	if stepping.Load() && mask&signalBit(signalTrap) == 0 {
		resumeStepping()
	}
	return previous
}

func changeSignalMask(how uintptr, set signalSet) (previous signalSet) {
	osSwapSignalMask(how, unsafe.Pointer(&set), unsafe.Pointer(&previous))
	return previous
}

func (t *thread) sendSignal(signal uint32) (errno uintptr) {
	return errnoOf(osSignalThread(processID, uintptr(t.id.Load()), uintptr(signal)))
}

// handleSignal runs on the signal stack, with all signals blocked. It returns actionIgnore if it has dealt with the
// signal. Any other action is for the C half to take, after the thread is again as the signal found it, because a
// handler written in C may leave by longjmp.
func handleSignal(signal uint32, info *signalInfo, context *signalContext) (action uintptr) {
	const bySeccomp = 1
	t, bit := getg().thread, signalBit(signal)
	if t.foreign && t.callbacks == 0 || isForHost(signal, info) {
		return routeForeignSignal(signal, info)
	}
	if isForC(signal, info) && (t.inC || signal != signalPipe && mayBeC(t.current, context.pc)) {
		return signals.previous[signal].handler
	}
	signals.handling.Add(1)
	switch {
	case signal == signalBroadcast:
		obeyBroadcast()
	case signal == signalProfile:
		handleProfileSignal(t, info, context)
	case signal == signalBadSyscall && info.code == bySeccomp && signals.badSyscallsOK.Load() > 0:
	case isByInstruction(signal, info):
		handleFault(signal, info, context)
	case queueSignal(signal) || notifications.ignored.Load()&bit != 0:
	case bit&killingSignals != 0:
		dieBySignal(signal)
	case bit&dumpingSignals != 0:
		dumpAndExit(signal, info, context)
	}
	signals.handling.Add(-1)
	return actionIgnore
}

//go:nosplit
func isByInstruction(signal uint32, info *signalInfo) bool {
	return signalBit(signal)&faultSignals != 0 && info.code > 0
}

// isForC tells whether a signal belongs to the handler that C had installed, given that C code has caused it.
//
//go:nosplit
func isForC(signal uint32, info *signalInfo) bool {
	previous := signals.previous[signal].handler
	if signal == signalPipe {
		return previous != actionDefault
	}
	return previous > actionIgnore && signalBit(signal)&panickingSignals != 0 && info.code > 0
}

// routeForeignSignal is handleSignal for a thread that C has started, which may have no goroutine and no thread
// struct. Unless the program has asked for the signal, it has the effect that it would have without Go.
//
//go:nosplit
func routeForeignSignal(signal uint32, info *signalInfo) (action uintptr) {
	const harmless = jobSignals | 1<<(signalChild-1) | 1<<(signalWindow-1)
	previous := signals.previous[signal].handler
	switch {
	case isForC(signal, info):
		return previous
	case isByInstruction(signal, info) && previous == actionIgnore:
		return actionDefault // The instruction would only fault again.
	case isByInstruction(signal, info):
		return previous
	case signal == signalProfile:
		countExternalSample()
		return actionIgnore
	case queueSignal(signal):
		return actionIgnore
	case previous == actionDefault && signalBit(signal)&harmless != 0:
		return actionIgnore
	}
	return previous
}

// dieBySignal ends the process in such a way that its parent sees the signal as the cause.
// A handler that C had installed sees it first.
//
//ugoc:noreturn
func dieBySignal(signal uint32) {
	t := acquirem().thread
	changeSignalMask(maskUnblock, signalBit(signal))
	if action := signals.previous[signal]; action.handler > actionIgnore {
		action.flags |= onSignalStack
		swapAction(signal, &action)
		t.sendSignal(signal)
	}
	removeHandler(signal, actionDefault)
	t.sendSignal(signal)
	exit(2) // the first process of a container is immune to its own signals
}
