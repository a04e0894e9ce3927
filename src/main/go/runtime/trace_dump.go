//go:build !ugoc_minimal

package runtime

// printGoroutineHeader prints the line that opens a goroutine's trace, such as "goroutine 1 [running]:".
func printGoroutineHeader(gp *g) {
	print("goroutine ", gp.goid, " [")
	switch gp.state {
	case stateRunnable:
		print("runnable")
	case stateInSyscall:
		print("syscall")
	case stateWaiting:
		print(waitReasonNames[gp.reason])
		if gp.bubble != nil && gp.reason.isDurable() {
			print(" (durable)")
		}
	default:
		print("running")
	}
	if gp.lockedThread != nil {
		print(", locked to thread")
	}
	if gp.bubble != nil {
		print(", synctest bubble ", gp.bubble.id)
	}
	print("]:\n")
}

// printOtherGoroutines prints the trace of each of the program's goroutines but the running one.
// The world must be stopped or frozen.
func printOtherGoroutines() {
	for _, gp := range goroutines.all {
		if !gp.isAnotherOfProgram() {
			continue
		}
		print("\n")
		printGoroutineHeader(gp)
		if pc, fp := gp.whereStopped(); pc != 0 {
			printTraceback(pc, fp)
		} else {
			print("\tgoroutine running on other thread; stack unavailable\n")
		}
		printCreatedBy(gp.createdAt, gp.parentID)
	}
}

func (gp *g) isAnotherOfProgram() bool {
	return gp != getg().thread.current && gp.state != stateFinished && !gp.system
}

// whereStopped returns the innermost frame of a goroutine that is not running, or zeros.
// A trace expects a return address and looks just before it, hence the additions.
func (gp *g) whereStopped() (pc, fp uintptr) {
	sp := gp.savedSP.Load()
	switch {
	case gp.captured.sp != 0:
		return gp.captured.pc, gp.captured.fp
	case sp == 0:
		return 0, 0
	case gp.entry != nil:
		return codeOf(gp.entry) + 1, 0
	case gp.interrupted != nil:
		return gp.interrupted.pc + 1, gp.interrupted.fp
	}
	frame := switchFrameAt(sp)
	return frame.pc, frame.fp
}

// reportDeadlock ends a program in which no goroutine can ever run again.
func reportDeadlock() {
	claimOutput()
	level := tracebackLevel()
	if countUserGoroutines() == 0 {
		print("fatal error: no goroutines (main called runtime.Goexit) - deadlock!\n")
	} else {
		print("fatal error: all goroutines are asleep - deadlock!\n")
	}
	if isPrivileged() {
		exit(2)
	}
	if level > tracebackNone {
		printOtherGoroutines()
	}
	exitAfterReport(level)
}
