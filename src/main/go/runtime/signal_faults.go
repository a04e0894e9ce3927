//go:build !ugoc_minimal

package runtime

import "unsafe"

// Compiled code checks for nil and for division by zero by itself. So faults come from assembly, from C, from package
// unsafe and from mapped files.

// handleFault turns a fault into a panic where Go promises one.
func handleFault(signal uint32, info *signalInfo, context *signalContext) {
	const generalProtection = 0x80
	gp := getg().thread.current
	switch {
	case signalBit(signal)&panickingSignals == 0 || gp.locks != 0:
		dumpAndExit(signal, info, context)
	case signal == signalArithmetic || info.address < nilPage && info.code != generalProtection || gp.panicOnFault:
		gp.panics.fault = fault{signal, info.code, info.address, context.pc, true}
		context.injectCall(codeOf(sigpanic))
	default:
		beginSignalReport()
		print("unexpected fault address ")
		printhex(uint64(info.address))
		print("\nfatal error: fault\n")
		unexpected := fault{signal: signal, code: info.code, address: info.address, pc: context.pc}
		unexpected.print()
		endSignalReport(signal, info, context)
	}
}

//go:linkname setPanicOnFault runtime/debug.setPanicOnFault
func setPanicOnFault(enabled bool) (previous bool) {
	gp := getg()
	previous, gp.panicOnFault = gp.panicOnFault, enabled
	return previous
}

// mayBeC tells whether an instruction on a goroutine's stack may be of a self-contained C function. Such code is
// either without lines, like assembly, or has been inlined into the Go function that cgo made for it.
func mayBeC(gp *g, pc uintptr) bool {
	if gp.panicOnFault {
		return false
	}
	place := innermostPlace(pc)
	if !place.isKnown() || place.record.isNative() {
		return true
	}
	for name, found := place.function(), true; found; {
		if _, name, found = cutAt(name, '.'); startsWith(name, "_Cfunc_") {
			return true
		}
	}
	return false
}

func signalName(signal uint32) string {
	switch signal {
	case signalQuit:
		return "SIGQUIT: quit"
	case signalIllegal:
		return "SIGILL: illegal instruction"
	case signalTrap:
		return "SIGTRAP: trace trap"
	case signalAbort:
		return "SIGABRT: abort"
	case signalStackFault:
		return "SIGSTKFLT: stack fault"
	case signalBadSyscall:
		return "SIGSYS: bad system call"
	}
	return faultName(signal)
}

//ugoc:noreturn
func dumpAndExit(signal uint32, info *signalInfo, context *signalContext) {
	beginSignalReport()
	endSignalReport(signal, info, context)
}

// beginSignalReport takes over the print lock if the interrupted code has it, which will never go on.
func beginSignalReport() {
	self := getg()
	self.panics.printDepth += self.thread.current.panics.printDepth
	beginReport()
}

//ugoc:noreturn
func endSignalReport(signal uint32, info *signalInfo, context *signalContext) {
	print(signalName(signal), "\n")
	if isPrivileged() {
		exit(2)
	}
	print("PC=")
	printhex(uint64(context.pc))
	print(" sigcode=", info.code)
	if signal == signalSegmentation || signal == signalBus {
		print(" addr=")
		printhex(uint64(info.address))
	}
	print("\n")
	t := getg().thread
	if t.inC {
		print("signal arrived during cgo execution\n")
		printCFrames(unsafe.Pointer(context))
	}
	print("\n")
	gp := t.current
	printGoroutineHeader(gp)
	if gp.state == stateInSyscall {
		printTraceback(gp.captured.pc, gp.captured.fp)
	} else {
		printTraceback(context.pc+1, context.fp)
	}
	printCreatedBy(gp.createdAt, gp.parentID)
	printOtherGoroutines()
	exitAfterReport(tracebackLevel())
}
