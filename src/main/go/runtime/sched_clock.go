//go:build !ugoc_minimal

package runtime

import "unsafe"

// Times and durations are in nanoseconds.
const (
	microsecond = 1000
	millisecond = 1000 * microsecond
	second      = 1000 * millisecond
	never       = 1<<63 - 1
)

const (
	clockRealtime  = 0
	clockMonotonic = 1
)

//go:nosplit
func timespecOf(duration int64) timespec {
	return timespec{duration / second, duration % second}
}

// fastClock is clock_gettime in the vDSO, a library that the kernel maps into
// each process so that reading the clock takes no system call. Its address is 0 if there is none.
var fastClock funcval

func setUpClock() {
	fastClock.fn = findInVDSO(vdsoClockName)
	coreFinder.fn = findInVDSO(vdsoCoreName)
}

func readClock(clock uintptr) timespec {
	var now timespec
	if fastClock.fn == 0 {
		osReadClock(clock, &now)
		return now
	}
	// For two integer arguments, Go's calling convention and C's agree.
	closure := &fastClock
	(*(*func(clock, result uintptr))(unsafe.Pointer(&closure)))(clock, uintptr(unsafe.Pointer(&now)))
	return now
}

func nanotime() int64 {
	now := readClock(clockMonotonic)
	return now.seconds*second + now.nanoseconds
}

func walltime() (seconds int64, nanoseconds int32) {
	now := readClock(clockRealtime)
	return now.seconds, int32(now.nanoseconds)
}

//go:nosplit
func sleepThread(duration int64) {
	request := timespecOf(duration)
	osSleep(&request)
}

// The parts of the ELF format that lead to a symbol.
type (
	elfHeader struct {
		_              [40]byte
		sectionsOffset uintptr
		_              [12]byte
		sectionCount   uint16
	}
	elfSection struct {
		_, kind               uint32
		_                     uint64
		address, offset, size uintptr
		link                  uint32
		_                     [20]byte
	}
	elfSymbol struct {
		name    uint32
		_       uint32
		address uintptr
		_       uint64
	}
)

// findInVDSO looks up a name, which ends in a zero byte. It returns 0 if it fails.
func findInVDSO(name string) uintptr {
	const (
		vdsoHeader     = 33 // AT_SYSINFO_EHDR
		dynamicSymbols = 11 // SHT_DYNSYM
	)
	image := auxValue(vdsoHeader) // of an ELF file that is mapped whole
	if image == 0 {
		return 0
	}
	header := (*elfHeader)(unsafe.Pointer(image))
	sections := unsafe.Slice((*elfSection)(unsafe.Pointer(image+header.sectionsOffset)), header.sectionCount)
	for _, table := range sections {
		if table.kind != dynamicSymbols {
			continue
		}
		names := sections[table.link]
		text := unsafe.String((*byte)(unsafe.Pointer(image+names.offset)), names.size)
		symbols := unsafe.Slice((*elfSymbol)(unsafe.Pointer(image+table.offset)), table.size/unsafe.Sizeof(elfSymbol{}))
		for _, symbol := range symbols {
			if rest := text[symbol.name:]; len(rest) >= len(name) && rest[:len(name)] == name {
				return image + symbol.address - (table.address - table.offset)
			}
		}
	}
	return 0
}
