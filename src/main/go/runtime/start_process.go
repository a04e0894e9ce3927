package runtime

import (
	"internal/cpu"
	"internal/goarch"
	"internal/runtime/sys"
	"unsafe"
)

const (
	// Compiler is "gc" because ugoc has gc's library, layouts and build constraints, which is what programs ask about.
	Compiler = "gc"

	// GOOS is the operating system that the program was built for.
	GOOS string = systemName

	// GOARCH is the architecture that the program was built for.
	GOARCH string = goarch.GOARCH
)

// Each link defines these anew.
var (
	//go:linkname buildVersion runtime.buildVersion
	buildVersion string
	//go:linkname defaultGOROOT runtime.defaultGOROOT
	defaultGOROOT string
	//go:linkname modinfo runtime.modinfo
	modinfo string
	//go:linkname godebugDefault runtime.godebugDefault
	godebugDefault string
)

// Version returns the version of the Go tree whose library the program was built with, such as "go1.26.3".
func Version() string {
	return buildVersion
}

// GOROOT returns the environment variable of that name, or else the Go tree that the program was built with.
//
// Deprecated: The tree need not exist where the program runs.
func GOROOT() string {
	if root := gogetenv("GOROOT"); root != "" {
		return root
	}
	return defaultGOROOT
}

// processStart is the stack as the kernel left it. There lie the number of arguments and then three lists that each
// end in a zero: the addresses of the arguments, those of the environment's entries, and the auxiliary vector.
var processStart uintptr

// Tags of the auxiliary vector, a list of pairs in which the kernel describes the machine.
const (
	auxPageSize     = 6
	auxCapabilities = 16
	auxSecure       = 23
	auxRandomBytes  = 25
)

var (
	// physPageSize is the size of the kernel's pages. Only the full runtime sets it.
	physPageSize uintptr

	// hasAVX2 lets the assembly routines use 32-byte vectors.
	hasAVX2 bool
)

// hasPOPCNT is read by the code that the compiler makes of bits.OnesCount.
var hasPOPCNT bool

// setUpProcess does at once what the minimal runtime does late or never.
func setUpProcess() {
	physPageSize = auxValue(auxPageSize)
	describeProcessor(auxValue(auxCapabilities))
	cpu.Initialize(gogetenv("GODEBUG"))
	hasAVX2, hasPOPCNT = cpu.X86.HasAVX2, cpu.X86.HasPOPCNT
	sys.DITSupported = cpu.ARM64.HasDIT
	alwaysIndependentTiming = sys.DITSupported && isSettingOn("dataindependenttiming", false)
}

// listAt returns the words before the first zero, and the address after that zero.
func listAt(address uintptr) (list []*byte, next uintptr) {
	count := 0
	for next = address; *(*uintptr)(unsafe.Pointer(next)) != 0; next += wordSize {
		count++
	}
	return *(*[]*byte)(unsafe.Pointer(&slice{unsafe.Pointer(address), count, count})), next + wordSize
}

func initialEnvironment() (entries []*byte, next uintptr) {
	_, afterArguments := listAt(processStart + wordSize)
	return listAt(afterArguments)
}

//go:linkname getAuxv
func getAuxv() []uintptr {
	_, start := initialEnvironment()
	count := 0
	for uint64At(unsafe.Pointer(start), uintptr(count)*wordSize) != 0 {
		count += 2
	}
	return *(*[]uintptr)(unsafe.Pointer(&slice{unsafe.Pointer(start), count, count}))
}

// auxValue returns an entry of the auxiliary vector, or 0 if there is none.
func auxValue(tag uintptr) uintptr {
	for pairs := getAuxv(); len(pairs) >= 2; pairs = pairs[2:] {
		if pairs[0] == tag {
			return pairs[1]
		}
	}
	return 0
}

// gogetenv looks in the environment that the process started with.
func gogetenv(key string) string {
	if bare {
		return ""
	}
	entries, _ := initialEnvironment()
	for _, entry := range entries {
		if text := cString(entry); len(text) > len(key) && text[len(key)] == '=' && startsWith(text, key) {
			return text[len(key)+1:]
		}
	}
	return ""
}

func goStrings(list []*byte) []string {
	strings := make([]string, len(list))
	for i, entry := range list {
		strings[i] = cString(entry)
	}
	return strings
}

//go:linkname osArguments os.runtime_args
func osArguments() []string {
	arguments, _ := listAt(processStart + wordSize)
	return goStrings(arguments)
}

//go:linkname syscallEnvironment syscall.runtime_envs
func syscallEnvironment() []string {
	if minimal {
		prepareForFiles()
	}
	entries, _ := initialEnvironment()
	if isPrivileged() {
		return withoutTracebacks(goStrings(entries))
	}
	return goStrings(entries)
}

//go:linkname syscallPageSize syscall.Getpagesize
func syscallPageSize() int { return int(auxValue(auxPageSize)) }

//go:linkname debugModuleInfo runtime/debug.modinfo
func debugModuleInfo() string { return modinfo }

// exitProcess ends the program after main.main has returned.
//
//ugoc:noreturn
func exitProcess(code int32) {
	// A goroutine that has got as far as reporting a panic should decide how the program ends.
	for tries := 0; !minimal && panicsInReport.Load() != 0 && tries < 1000; tries++ {
		Gosched()
	}
	if raceEnabled && code == 0 {
		raceFinish()
	}
	exit(code)
}

//go:linkname syscallExit syscall.Exit
func syscallExit(code int) { exit(int32(code)) }

// atExit is what a program that was built with -cover has to do when main returns or os.Exit is called.
var atExit func()

//go:linkname runAtExit runtime.runAtExit
func runAtExit(work func()) { atExit = work }

// writeCounts is set under --record-profile.
var writeCounts func()

//go:linkname osBeforeExit os.runtime_beforeExit
func osBeforeExit(code int) {
	if atExit != nil {
		atExit()
	}
	if writeCounts != nil {
		writeCounts()
	}
	if raceEnabled && code == 0 {
		exitProcess(0)
	}
}
