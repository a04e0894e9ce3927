//go:build ugoc_minimal

package runtime

import "unsafe"

var onlyCrossing crossing

// startWithLibc is called by C's main, in place of _start.
func startWithLibc(initialStack uintptr, hooks *libcHooks, cStack uintptr) {
	libc, iscgo, callsOfC = hooks, true, 1
	onlyCrossing.cStack = cStack
	ofC := swapSignalAction(signalSegmentation, nil)
	ownStack := crossing{cStack: prepareProcess(initialStack)}
	if ofC.handler > ignoreSignal {
		swapSignalAction(signalSegmentation, &ofC) // Ours would only have printed a message.
	}
	runOnCStack(codeOf(main), nil, &ownStack)
}

// startLibrary initializes the packages, on the stack where each call from the host will then begin.
func startLibrary(process uintptr, hooks *libcHooks, cStack uintptr) {
	libc, iscgo, callsOfC, isLibrary = hooks, true, 1, true
	processStart = process
	if !mapStack() {
		writeError("fatal error: the Go runtime lacks the address space for its stack\n")
		exit(2)
	}
	onlyCrossing.cStack = cStack
	runOnCStack(codeOf(initializePackages), nil, &crossing{cStack: stackTop})
	onlyCrossing = crossing{sp: stackTop}
}

func initializePackages() {
	initializeRuntime()
	initializeProgram()
}

func firstCrossing() *crossing { return &onlyCrossing }

var callsOfC int64

// NumCgoCall returns the number of calls to C. Those of self-contained functions are plain calls, and do not count.
func NumCgoCall() int64 { return callsOfC }

func callCAt(code uintptr, frame unsafe.Pointer) int32 {
	callsOfC++
	return runOnCStack(code, frame, &onlyCrossing)
}

// runCallback is where C enters an exported function.
func runCallback(code uintptr, frame unsafe.Pointer, cStack uintptr) {
	outer := onlyCrossing
	defer func() { onlyCrossing = outer }()
	onlyCrossing.cStack = cStack
	callGoAt(code, frame)
}

// admitForeignThread is where a thread that C has started first enters the runtime.
func admitForeignThread() {
	writeError("fatal error: a callback from a thread that C started needs the full runtime\n")
	exit(2)
}
