//go:build ugoc_minimal

package runtime

import "unsafe"

// The minimal runtime has one goroutine on one thread, and never frees memory. Its start does as little as it can,
// and refers to as little as it can, so that the linker keeps only what the program itself uses.
//
// It must define each name that the shared files, the library and compiled code expect of the parts that it replaces.
// Compiled code has no stack checks here, so only the guard below the stack catches an overflow.
//
// What would need a second goroutine ends the program and names the feature. What only reclaims memory, or shares out
// processors, does nothing.

const minimal = true

// The linker's generated module defines these.
func initializeRuntime()
func initializeProgram()
func runMain()

const (
	stackSize = 1 << 30

	// stackGuard is inaccessible memory below the stack. The compiler refuses frames above 1 GB, so none can jump over it.
	stackGuard = 1<<30 + 1<<20

	signalStackSize = 1 << 16

	accessReadWrite = 3
	mapFreshMemory  = 0x4022 // private, anonymous, and not counted until it is touched
)

// stackTop is the address above the program's stack.
var stackTop uintptr

// prepareProcess runs on the kernel's stack, which is too small for deep recursion, and returns a larger one.
func prepareProcess(initialStack uintptr) (stack uintptr) {
	processStart = initialStack
	stackTop = initialStack
	// With little address space to be had, the kernel's stack has to do.
	if mapStack() {
		catchFaults(stackTop)
	}
	return stackTop
}

// mapStack sets stackTop, with room for a signal stack above it.
func mapStack() (ok bool) {
	bottom := osMap(0, stackGuard+stackSize, 0, mapFreshMemory)
	if ok = int(bottom) > 0 && osProtect(bottom+stackGuard, stackSize, accessReadWrite) == 0; ok {
		stackTop = bottom + stackGuard + stackSize - signalStackSize
	}
	return ok
}

// catchFaults makes the kernel call reportFault, on a stack of its own, because the program's may be used up.
func catchFaults(signalStack uintptr) {
	const flags = 0x0C000004 // on the signal stack, with the fault's address, and with no code to return through
	stack := [3]uintptr{signalStack, 0, signalStackSize}
	osSwapSignalStack(unsafe.Pointer(&stack), nil)
	handler := reportFault
	swapSignalAction(signalSegmentation, &signalAction{handler: codeOf(*(*func())(unsafe.Pointer(&handler))), flags: flags})
}

// reportFault tests for nil itself, or the check that the compiler adds would link all support for panics.
func reportFault(_ int32, details *struct{ _, _, address uintptr }) {
	if details != nil && stackTop-details.address < stackSize+stackGuard {
		writeError("runtime: goroutine stack exceeds 1073741824-byte limit\nfatal error: stack overflow\n")
	} else {
		writeError("fatal error: fault: invalid memory address\n")
	}
	exit(2)
}

func mayBeOnStack(address uintptr) bool {
	return bare || stackTop-address < stackSize
}

//ugoc:noreturn
func main() {
	initializeRuntime()
	initializeProgram()
	runMain()
	exit(0)
}

// unavailable ends a program that needs the full runtime.
//
//ugoc:noreturn
func unavailable(what string) {
	fatal(what + " needs the full runtime, and the program was built with --runtime=minimal")
}

// deadlock ends a program that would wait for another goroutine.
//
//ugoc:noreturn
func deadlock(operation string) {
	fatal(operation + " would block forever: a program built with --runtime=minimal has only one goroutine")
}

// g is the only goroutine.
type g struct {
	panics    panicState
	library   libraryState
	labels    unsafe.Pointer
	parentID  uint64
	createdAt uintptr
}

var onlyGoroutine g

func getg() *g { return &onlyGoroutine }

func printGoroutineHeader(*g) { print("goroutine 1 [running]:\n") }

func newproc(func()) { unavailable("starting a goroutine") }

//go:linkname newcoro
func newcoro(func(unsafe.Pointer)) unsafe.Pointer {
	unavailable("iter.Pull")
	return nil
}

//go:linkname coroswitch
func coroswitch(unsafe.Pointer) { unavailable("iter.Pull") }

func exitGoroutine() {
	fatal("no goroutines (main called runtime.Goexit) - deadlock!")
}

// With one thread and one stack, there is nobody to exclude, stop or switch to.

type mutex struct{}

func lock(*mutex)                  {}
func unlock(*mutex)                {}
func mayBeGoAssembly(uintptr) bool { return true }
func acquirem() *g                 { return nil }
func releasem(*g)                  {}
func freezeWorld()                 {}
func withWorldStopped(f func())    { f() }
func printOtherGoroutines()        {}
func unwindStackTo(uintptr)        {}

// Nothing here depends on GODEBUG, and the processor is not probed for its mode of timing.

func rereadSettings() {}
func applyTiming(*g)  {}

//go:linkname entersyscall
func entersyscall() {}

//go:linkname exitsyscall
func exitsyscall() {}

// Gosched would let other goroutines run.
func Gosched() {}

// GOMAXPROCS returns 1, the number of threads that run Go code, and cannot change it.
func GOMAXPROCS(n int) int { return 1 }

// SetDefaultGOMAXPROCS changes nothing.
func SetDefaultGOMAXPROCS() {}

// NumCPU returns 1, the number of processors that the program can use.
func NumCPU() int { return 1 }

// NumGoroutine returns 1.
func NumGoroutine() int { return 1 }

// LockOSThread does nothing, because the goroutine never leaves its thread.
func LockOSThread() {}

// UnlockOSThread does nothing.
func UnlockOSThread() {}

var isSeeded bool

//go:linkname rand
func rand() uint64 {
	if !isSeeded {
		// Every hash starts from a random seed, so this comes before the first one.
		isSeeded = true
		seedRandomness()
	}
	return rootGenerator.next()
}

// cheapRandom needs no generator of its own here: that would only make programs larger.
func cheapRandom() uint64 { return rand() }
