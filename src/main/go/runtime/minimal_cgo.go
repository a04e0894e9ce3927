//go:build ugoc_minimal

package runtime

import "unsafe"

var onlyCrossing crossing

// startWithLibc is called by C's main, in place of _start.
func startWithLibc(initialStack uintptr, hooks *libcHooks, cStack uintptr) {
	libc = hooks
	onlyCrossing.cStack = cStack
	ownStack := crossing{cStack: prepareProcess(initialStack)}
	runOnCStack(codeOf(main), nil, &ownStack)
}

func firstCrossing() *crossing { return &onlyCrossing }

func callCAt(code uintptr, frame unsafe.Pointer) {
	runOnCStack(code, frame, &onlyCrossing)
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
