//go:build !ugoc_minimal

package runtime

import (
	"internal/runtime/atomic"
	"unsafe"
)

// With the C library, threads must be its own, or C code would find no errno and no thread-local variables.

// threadStart tells the C half how a thread enters the runtime. It has the same struct.
type threadStart struct {
	crossing  *crossing
	scheduler *g
	stack     uintptr
	errno     uintptr
}

// startWithLibc is called by C's main, in place of _start, on a stack for the first thread's scheduler.
func startWithLibc(initialStack unsafe.Pointer, hooks *libcHooks, cStack uintptr) {
	setUpWithoutCards()
	libc, iscgo = hooks, true
	firstThread.crossing.cStack = cStack
	firstThread.callsOfC = 1 // gc makes one as it starts, and programs tell by it that they use C
	startProcess(initialStack)
}

func firstCrossing() *crossing { return &firstThread.crossing }

// joinLibc prepares a thread of the C library to run Go code. It runs on that thread.
func (t *thread) joinLibc() {
	t.crossing.id = &t.id
	t.id.Store(uint32(osThreadID()))
	t.local = (*threadLocal)(threadPointer())
}

// threadPointer returns the address of the C library's block for the running thread.
func threadPointer() unsafe.Pointer

func (t *thread) describeStart() threadStart {
	return threadStart{&t.crossing, &t.scheduler, t.signalStack + signalStackSize + threadStackSize, 0}
}

// runOnCStackNow is for the runtime's own short calls, which keep the processor.
func runOnCStackNow(code uintptr, argument unsafe.Pointer) {
	gp := acquirem()
	runOnCStack(code, argument, &gp.thread.crossing)
	releasem(gp)
}

func (t *thread) launchInLibc() (errno uintptr) {
	start := t.describeStart()
	runOnCStackNow(libc.startThread, unsafe.Pointer(unescaped(&start)))
	return start.errno
}

// runLibcThread is where a thread of the C library enters Go code.
func runLibcThread(_, _, cStack uintptr) {
	t := getg().thread
	t.crossing.cStack = cStack
	t.joinLibc()
	runThread()
}

// threadLocalUsers counts the threads that may be writing to another's threadLocal.
var threadLocalUsers atomic.Int32

// leaveLibc lets the C library end the thread, and free the block in which the stack limit lies.
func (t *thread) leaveLibc() {
	atomic.StorepNoWB(unsafe.Pointer(&t.local), unsafe.Pointer(&firstThreadLocal)) // which no thread uses
	for attempt := 0; threadLocalUsers.Load() != 0; attempt++ {
		backOff(attempt)
	}
	runOnCStack(libc.leaveThread, nil, &t.crossing)
}
