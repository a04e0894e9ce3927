//go:build !ugoc_minimal

package runtime

import (
	"internal/runtime/sys"
	"unsafe"
)

// minimal lets the code that both runtimes share tell which one it is in.
const minimal = false

// Each link generates these three.
func initializeRuntime()
func initializeProgram()
func runMain()

var (
	// initializing is true while packages are initialized, which happens on the first thread.
	initializing bool

	cpuCount  int
	processID uintptr
)

// startProcess is called by _start, with the first thread's scheduler as the current goroutine.
func startProcess(initialStack unsafe.Pointer) {
	var seed uint64
	shortSyscall(sysGetrandom, uintptr(unsafe.Pointer(&seed)), unsafe.Sizeof(seed), 0)
	t := &firstThread
	t.local = &firstThreadLocal
	t.initialize(seed ^ uint64(uintptr(initialStack)))
	if libc != nil {
		t.joinLibc()
	}
	processID = shortSyscall(sysGetpid, 0, 0, 0)
	t.id.Store(uint32(processID))
	threads.all, threads.count, threads.limit = t, 1, 10_000
	timerAlarm.Store(never)

	t.hold(addProcessor())
	t.scheduler.processor = t.processor
	setUpHeap()
	setUpProcess(initialStack)
	setUpClock()
	setUpCollector()
	setUpSignals()
	cpuCount = countCPUs()
	if count, ok := parseNumber(gogetenv("GOMAXPROCS")); ok && count > 0 {
		setProcessorCount(int(min(count, maxProcessors)))
	} else {
		setProcessorCount(defaultProcessorCount())
	}

	t.chosen = newGoroutine(main, 0, false)
	t.schedule()
}

// main is the body of the first goroutine.
func main() {
	gp := acquirem()
	initializing = true
	firstThread.lockTo(gp)
	releasem(gp)

	initializeRuntime()
	initializeProgram()

	acquirem()
	initializing = false
	firstThread.unlockIfFree(gp)
	releasem(gp)

	if hasExports {
		welcomeForeignThreads()
	}
	if collector.checking {
		startStepping()
	}
	runMain()
	exitProcess(0)
}

// NumCPU returns the number of CPUs that the process could use when it started.
func NumCPU() int {
	return cpuCount
}

func countCPUs() int {
	var allowed [128]uint64
	shortSyscall(sysSchedGetaffinity, 0, unsafe.Sizeof(allowed), uintptr(unsafe.Pointer(&allowed)))
	count := 0
	for _, word := range &allowed {
		count += sys.OnesCount64(word)
	}
	return max(count, 1)
}

// defaultProcessorCount is the number of CPUs, or fewer, but at least 2, in a container with a CPU quota.
func defaultProcessorCount() int {
	count := min(countCPUs(), maxProcessors)
	if count > 2 && debugSetting("containermaxprocs") != "0" {
		count = min(count, max(cpuQuota(), 2))
	}
	return count
}

// cpuQuota returns how many CPUs' worth of time the container may use, rounded up.
func cpuQuota() int {
	const path, closeOnExec = "/sys/fs/cgroup/cpu.max\x00", 0x80000
	file := shortSyscall(sysOpenat, 0, uintptr(unsafe.Pointer(unsafe.StringData(path))), closeOnExec)
	if errnoOf(file) != 0 {
		return maxProcessors
	}
	var buffer [64]byte
	length := int(shortSyscall(sysRead, file, uintptr(unsafe.Pointer(&buffer)), unsafe.Sizeof(buffer)))
	shortSyscall(sysClose, file, 0, 0)

	// The file holds "150000 100000\n" for one and a half CPUs, and starts with "max" if there is no quota.
	quota, rest := parseDigits(unsafe.String(&buffer[0], max(length, 0)))
	if quota > 0 && rest != "" {
		if period, _ := parseDigits(rest[1:]); period > 0 {
			return int((quota + period - 1) / period)
		}
	}
	return maxProcessors
}

// parseDigits splits text after its leading digits, or where their value would overflow.
func parseDigits(text string) (value int64, rest string) {
	for text != "" && '0' <= text[0] && text[0] <= '9' && value <= (never-int64(text[0]-'0'))/10 {
		value = value*10 + int64(text[0]-'0')
		text = text[1:]
	}
	return value, text
}

func parseNumber(text string) (int64, bool) {
	value, rest := parseDigits(text)
	return value, text != "" && rest == ""
}
