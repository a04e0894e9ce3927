package runtime

import (
	"internal/abi"
	"unsafe"
)

// Small services for the standard library that both runtimes give in the same way.
//
// The library declares these functions, and those of the other files named library*, without bodies. So each must have
// the signature, and each struct that the library also declares the layout, that Go 1.26 gives it. What is only in the
// full runtime needs a stand-in among the files named minimal*.
//
// They do what the library relies on, and no more: the counts of frames that gc's profiles skip are ignored, and a Pinner that is
// dropped without Unpin is not reported.

// write returns the number of bytes written, or a negated error number.
//
//go:linkname write
func write(descriptor uintptr, data unsafe.Pointer, size int32) int32 {
	if overrideWrite != nil {
		return overrideWrite(descriptor, abi.NoEscape(data), size)
	}
	if bare {
		machineWrite(unsafe.String((*byte)(data), size))
		return size
	}
	written := osWrite(descriptor, data, uintptr(size))
	return int32(written)
}

//go:linkname fcntl
func fcntl(descriptor, command, argument int32) (result, errno int32) {
	outcome := osControlFile(uintptr(descriptor), uintptr(command), uintptr(argument))
	if failure := errnoOf(outcome); failure != 0 {
		return -1, int32(failure)
	}
	return int32(outcome), 0
}

//go:linkname cgroupThrow internal/runtime/cgroup.throw
func cgroupThrow(message string) { throw(message) }

//go:linkname cryptoRandFatal crypto/rand.fatal
func cryptoRandFatal(message string) { fatal(message) }

//go:linkname cryptoSysrandFatal crypto/internal/sysrand.fatal
func cryptoSysrandFatal(message string) { fatal(message) }

//go:linkname fipsFatal crypto/internal/fips140.fatal
func fipsFatal(message string) { fatal(message) }

// libraryState is what the library keeps in each goroutine. The zero value is ready.
type libraryState struct {
	fipsIndicator uint8

	// The goroutines that it starts inherit these.
	fipsBypassed, independentTiming bool
}

//go:linkname fipsIndicator crypto/internal/fips140.getIndicator
func fipsIndicator() uint8 { return getg().library.fipsIndicator }

//go:linkname setFIPSIndicator crypto/internal/fips140.setIndicator
func setFIPSIndicator(indicator uint8) { getg().library.fipsIndicator = indicator }

//go:linkname isFIPSBypassed crypto/fips140.isBypassed
func isFIPSBypassed() bool { return getg().library.fipsBypassed }

//go:linkname beginFIPSBypass crypto/fips140.setBypass
func beginFIPSBypass() { getg().library.fipsBypassed = true }

//go:linkname endFIPSBypass crypto/fips140.unsetBypass
func endFIPSBypass() { getg().library.fipsBypassed = false }

// Data-independent timing is a mode of arm64's threads. Each takes on that of the goroutine that it runs.

// alwaysIndependentTiming is GODEBUG=dataindependenttiming=1.
var alwaysIndependentTiming bool

//go:linkname beginIndependentTiming crypto/subtle.setDITEnabled
func beginIndependentTiming() (wasOn bool) { return setIndependentTiming(true) }

//go:linkname endIndependentTiming crypto/subtle.setDITDisabled
func endIndependentTiming() { setIndependentTiming(false) }

func setIndependentTiming(on bool) (wasOn bool) {
	held := acquirem()
	gp := getg()
	wasOn, gp.library.independentTiming = gp.library.independentTiming, on
	applyTiming(gp)
	releasem(held)
	return wasOn
}

// A Pinner keeps objects alive and at their addresses. Objects never move, so it only has to refer to them.
type Pinner struct {
	pinned *[]unsafe.Pointer
}

// Pin pins the object that its argument, a pointer, points to.
func (p *Pinner) Pin(pointer any) {
	value := efaceOf(&pointer)
	if value._type == nil {
		panic(errorString("runtime.Pinner: argument is nil"))
	}
	if kind := value._type.Kind(); kind != abi.Pointer && kind != abi.UnsafePointer {
		panic(errorString("runtime.Pinner: argument is not a pointer: " + typeString(value._type)))
	}
	if p.pinned == nil {
		p.pinned = new([]unsafe.Pointer)
	}
	*p.pinned = append(*p.pinned, value.data)
}

// Unpin releases all objects that p has pinned.
func (p *Pinner) Unpin() {
	p.pinned = nil
}

// Breakpoint stops the program in a debugger, or ends it if there is none.
func Breakpoint() {
	const trapSignal = 5
	osSignalThread(osProcessID(), osThreadID(), trapSignal)
}
