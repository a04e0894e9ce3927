//go:build !ugoc_minimal

package runtime

import (
	"internal/runtime/atomic"
	"unsafe"
)

const (
	signalHangUp       = 1
	signalInterrupt    = 2
	signalQuit         = 3
	signalIllegal      = 4
	signalTrap         = 5
	signalAbort        = 6
	signalBus          = 7
	signalArithmetic   = 8
	signalKill         = 9
	signalSegmentation = 11
	signalPipe         = 13
	signalTerminate    = 15
	signalStackFault   = 16
	signalContinue     = 18
	signalStop         = 19
	signalTerminalStop = 20
	signalTerminalIn   = 21
	signalTerminalOut  = 22
	signalPreempt      = 23 // SIGURG, which is harmless when it comes unasked
	signalProfile      = 27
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

	// jobSignals keep their usual effect until the program asks for them.
	jobSignals = 1<<(signalContinue-1) | 1<<(signalTerminalStop-1) | 1<<(signalTerminalIn-1) | 1<<(signalTerminalOut-1)

	// foreignSignals cannot be caught, or belong to C libraries (32 and 34).
	foreignSignals = 1<<(signalKill-1) | 1<<(signalStop-1) | 1<<(32-1) | 1<<(34-1)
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

	maskUnblock = 1
	maskSet     = 2
)

var signals struct {
	threadMask     signalSet // what every thread blocks
	ignoredAtStart signalSet
	handled        atomic.Uint64
	handling       atomic.Int32 // handlers that are running
	badSyscallsOK  atomic.Int32
}

// The kernel calls these two.
func enterSignalHandler()
func returnFromSignal()

func setUpSignals() {
	inherited := changeSignalMask(maskUnblock, 0)
	signals.threadMask = inherited &^ (dumpingSignals | killingSignals | 1<<(signalPreempt-1) | 1<<(signalBroadcast-1))
	firstThread.signalStack = mapStackMemory(signalStackSize)
	firstThread.acceptSignals()

	// A program started by nohup or in the background stays deaf to these.
	for _, signal := range [...]uint32{signalHangUp, signalInterrupt} {
		var current signalAction
		rawSyscall(sysRtSigaction, uintptr(signal), 0, uintptr(unsafe.Pointer(&current)), 8, 0, 0)
		if current.handler == actionIgnore {
			signals.ignoredAtStart |= signalBit(signal)
		}
	}
	notifications.ignored.Store(signals.ignoredAtStart)
	for signal := uint32(1); signal <= lastSignal; signal++ {
		if signal == signalBroadcast && libc != nil {
			continue // the C library has its own use for it
		}
		if signalBit(signal)&(foreignSignals|jobSignals|signals.ignoredAtStart) == 0 {
			installHandler(signal)
		}
	}
}

// acceptSignals gives the running thread its signal stack, and unblocks signals.
func (t *thread) acceptSignals() {
	*(**g)(unsafe.Pointer(t.signalStack)) = &t.handler
	stack := signalStack{base: t.signalStack, size: signalStackSize}
	shortSyscall(sysSigaltstack, uintptr(unsafe.Pointer(&stack)), 0, 0)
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
	const withInfo, withRestorer, onSignalStack, restartCalls = 0x4, 0x4000000, 0x8000000, 0x10000000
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
	setAction(signal, &action)
	setSignalBit(&signals.handled, signal, true)
}

func removeHandler(signal uint32, replacement uintptr) {
	setAction(signal, &signalAction{handler: replacement})
	setSignalBit(&signals.handled, signal, false)
}

// removeSignalHandlers is for the child of a fork, which must not write to the memory it shares with its parent.
func removeSignalHandlers() {
	for signal := uint32(1); signal <= lastSignal; signal++ {
		if signals.handled.Load()&signalBit(signal) != 0 {
			setAction(signal, &signalAction{handler: actionDefault})
		}
	}
}

func setAction(signal uint32, action *signalAction) {
	rawSyscall(sysRtSigaction, uintptr(signal), uintptr(unsafe.Pointer(action)), 0, 8, 0, 0)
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
	rawSyscall(sysRtSigprocmask, how, uintptr(unsafe.Pointer(&set)), uintptr(unsafe.Pointer(&previous)), 8, 0, 0)
	return previous
}

func (t *thread) sendSignal(signal uint32) {
	shortSyscall(sysTgkill, processID, uintptr(t.id.Load()), uintptr(signal))
}

// handleSignal runs on the signal stack, with all signals blocked.
func handleSignal(signal uint32, info *signalInfo, context *signalContext) {
	signals.handling.Add(1)
	bit := signalBit(signal)
	byInstruction := bit&faultSignals != 0 && info.code > 0
	switch {
	case signal == signalBroadcast:
		obeyBroadcast()
	case signal == signalProfile:
	case signal == signalBadSyscall && signals.badSyscallsOK.Load() > 0:
	case byInstruction:
		handleFault(signal, info, context)
	case queueSignal(signal) || notifications.ignored.Load()&bit != 0:
	case bit&killingSignals != 0:
		dieBySignal(signal)
	case bit&dumpingSignals != 0:
		dumpAndExit(signal, info, context)
	}
	signals.handling.Add(-1)
}

// handleFault turns a bad memory access into a panic where Go promises one. Compiled code checks for nil by itself,
// so these come from assembly, from package unsafe and from mapped files.
func handleFault(signal uint32, info *signalInfo, context *signalContext) {
	const nilPage, generalProtection = 4096, 0x80
	gp := getg().thread.current
	if signal != signalSegmentation && signal != signalBus || gp.locks != 0 {
		dumpAndExit(signal, info, context)
	}
	if (info.address >= nilPage || info.code == generalProtection) && !gp.panicOnFault {
		freezeWorld()
		print("unexpected fault address ")
		printhex(uint64(info.address))
		print("\nfatal error: fault\n")
		dumpAndExit(signal, info, context)
	}
	gp.faultAddress = info.address
	context.injectCall(codeOf(sigpanic))
}

// sigpanic seems to be called by the instruction that faulted.
func sigpanic() {
	if address := getg().faultAddress; address >= 4096 {
		panicmemAddr(address)
	}
	panicmem()
}

//go:linkname setPanicOnFault runtime/debug.setPanicOnFault
func setPanicOnFault(enabled bool) (previous bool) {
	gp := getg()
	previous, gp.panicOnFault = gp.panicOnFault, enabled
	return previous
}

var signalNames = [...]string{
	signalQuit:         "SIGQUIT: quit",
	signalIllegal:      "SIGILL: illegal instruction",
	signalTrap:         "SIGTRAP: trace trap",
	signalAbort:        "SIGABRT: abort",
	signalBus:          "SIGBUS: bus error",
	signalArithmetic:   "SIGFPE: floating-point exception",
	signalSegmentation: "SIGSEGV: segmentation violation",
	signalStackFault:   "SIGSTKFLT: stack fault",
	signalBadSyscall:   "SIGSYS: bad system call",
}

//ugoc:noreturn
func dumpAndExit(signal uint32, info *signalInfo, context *signalContext) {
	freezeWorld()
	print(signalNames[signal], "\nPC=")
	printhex(uint64(context.pc))
	print(" sigcode=", info.code)
	if signal == signalSegmentation || signal == signalBus {
		print(" addr=")
		printhex(uint64(info.address))
	}
	print("\n\n")
	gp := getg().thread.current
	printGoroutineHeader(gp)
	if gp.state == stateInSyscall {
		printTraceback(gp.captured.pc, gp.captured.fp)
	} else {
		printTraceback(context.pc+1, context.fp)
	}
	printCreatedBy(gp.createdAt, gp.parentID)
	printOtherGoroutines()
	exit(2)
}

// dieBySignal ends the process in such a way that its parent sees the signal as the cause.
//
//ugoc:noreturn
func dieBySignal(signal uint32) {
	t := acquirem().thread
	removeHandler(signal, actionDefault)
	changeSignalMask(maskUnblock, signalBit(signal))
	t.sendSignal(signal)
	exit(128 + int32(signal)) // the first process of a container is immune to its own signals
}
