//go:build !ugoc_minimal

package runtime

import "unsafe"

// The order of the start is what it keeps true. The processor's level is checked first. Nothing may be hashed before
// seedRandomness, or allocated before setUpHeap, and nothing collects before setUpCollector. Until initializeRuntime,
// only variables with constant initializers have their values. Packages are initialized on the first thread.
//
// The environment is read as the process found it. Of the runtime's own settings in GODEBUG, only asynctimerchan and
// panicnil follow a later change.

// minimal lets the code that both runtimes share tell which one it is in.
const minimal = false

// Each link generates these three.
func initializeRuntime()
func initializeProgram()
func runMain()

var (
	// initializing is true while packages are initialized, which happens on the first thread.
	initializing bool

	processID uintptr
)

// startProcess is called by _start, with the first thread's scheduler as the current goroutine.
func startProcess(initialStack unsafe.Pointer) {
	setUpWithoutCards()
	checkProcessorLevel()
	t := &firstThread
	t.local = &firstThreadLocal
	t.initialize(0)
	processID = osProcessID()
	t.id.Store(uint32(processID))
	if libc != nil {
		t.joinLibc()
	}
	threads.all, threads.count, threads.limit = t, 1, 10_000

	processStart = uintptr(initialStack)
	reopenStandardDescriptors()
	readSettings()
	seedRandomness()
	t.scheduler.randomState = rootGenerator.next()
	t.hold(addProcessor())
	t.scheduler.processor = t.processor
	if raceEnabled {
		raceSetUp()
	}
	setUpHeap()
	setUpStacks()
	setUpProcess()
	setUpClock()
	setUpCollector()
	setUpSignals()
	setUpParallelism()
	startRecorders()

	t.chosen = newGoroutine(main, 0, false)
	t.chosen.beginStack(t.processor.takeSegment(mainClass))
	t.schedule()
}

// main is the body of the first goroutine.
func main() {
	gp := acquirem()
	initializing = true
	firstThread.lockTo(gp)
	releasem(gp)

	if isLibrary {
		runOnCStackNow(libc.releaseLoader, nil)
	}
	initializeRuntime()
	doInit()

	acquirem()
	initializing = false
	firstThread.unlockIfFree(gp)
	releasem(gp)

	if hasExports || isLibrary {
		welcomeForeignThreads()
	}
	if isLibrary {
		return
	}
	if collector.checking {
		startStepping()
	}
	runMain()
	osBeforeExit(0)
	exitProcess(0)
}

// Libraries look for frames of these two names, to tell whether a package is being initialized.

//go:noinline
func doInit() { doInit1() }

//go:noinline
func doInit1() { initializeProgram() }

// prepareForFiles is the minimal runtime's. Here, startProcess has done that work.
func prepareForFiles() {}
