package runtime

import (
	"internal/abi"
	_ "unsafe" // for go:linkname
)

// Error is the type of every value that the runtime panics with.
type Error interface {
	error

	// RuntimeError does nothing. It tells these errors from others.
	RuntimeError()
}

// A plainError is a run-time error whose text does not start with "runtime error: ".
type plainError string

func (e plainError) RuntimeError() {}
func (e plainError) Error() string { return string(e) }

// An errorString is a run-time error with a fixed text.
type errorString string

func (e errorString) RuntimeError() {}
func (e errorString) Error() string { return "runtime error: " + string(e) }

const badAddressText = "invalid memory address or nil pointer dereference"

// An addressError is a fault at an address that the kernel has reported.
type addressError struct{ address uintptr }

func (e addressError) RuntimeError() {}
func (e addressError) Error() string { return errorString(badAddressText).Error() }
func (e addressError) Addr() uintptr { return e.address }

// A PanicNilError is what recover returns after panic(nil).
type PanicNilError struct {
	_ [0]*PanicNilError
}

func (*PanicNilError) RuntimeError() {}
func (*PanicNilError) Error() string { return "panic called with nil argument" }

// Package math/bits panics with these too.
var (
	//go:linkname divideError
	divideError error = errorString("integer divide by zero")
	//go:linkname overflowError
	overflowError error = errorString("integer overflow")
)

//ugoc:noreturn
func panicmem() { panic(errorString(badAddressText)) }

//ugoc:noreturn
func panicmemAddr(address uintptr) { panic(addressError{address}) }

//ugoc:noreturn
func panicdivide() { panic(divideError) }

//ugoc:noreturn
func panicshift() { panic(errorString("negative shift amount")) }

//ugoc:noreturn
func panicNilReceiver(path, typeName, method string) {
	panic(plainError("value method " + path + "." + typeName + "." + method +
		" called using nil *" + typeName + " pointer"))
}

//ugoc:noreturn
func panicRange(state int) {
	const continued = "range function continued iteration after "
	switch abi.RF_State(state) {
	case abi.RF_DONE:
		panic(errorString(continued + "function for loop body returned false"))
	case abi.RF_PANIC:
		panic(errorString(continued + "loop body panic"))
	case abi.RF_EXHAUSTED:
		panic(errorString(continued + "whole loop exit"))
	}
	panic(errorString("range function recovered a loop body panic and did not resume panicking"))
}

// A boundsError says that an index x was not within the limit y.
type boundsError struct {
	x, y     int
	unsigned bool
	code     abi.BoundsErrorCode
}

// panicBounds takes two frames, with gc's names, for programs that skip a fixed number to find the code at fault.
//
//ugoc:noreturn
func panicBounds(x, y int, code uint8) { panicBounds64(x, y, code) }

//ugoc:noreturn
func panicBounds64(x, y int, code uint8) {
	const unsignedFlag = 128
	panic(boundsError{x, y, code&unsignedFlag != 0, abi.BoundsErrorCode(code &^ unsignedFlag)})
}

func (e boundsError) RuntimeError() {}

func (e boundsError) Error() string {
	x, y := decimal(e.x, e.unsigned), decimal(e.y, false)
	withLength, withCapacity := " with length "+y, " with capacity "+y
	if e.x < 0 && !e.unsigned {
		// A negative index is wrong whatever the limit is.
		y, withLength, withCapacity = "", "", ""
	}
	const slicing = "runtime error: slice bounds out of range "
	switch e.code {
	case abi.BoundsIndex:
		return "runtime error: index out of range [" + x + "]" + withLength
	case abi.BoundsSliceAlen:
		return slicing + "[:" + x + "]" + withLength
	case abi.BoundsSliceAcap:
		return slicing + "[:" + x + "]" + withCapacity
	case abi.BoundsSliceB:
		return slicing + "[" + x + ":" + y + "]"
	case abi.BoundsSlice3Alen:
		return slicing + "[::" + x + "]" + withLength
	case abi.BoundsSlice3Acap:
		return slicing + "[::" + x + "]" + withCapacity
	case abi.BoundsSlice3B:
		return slicing + "[:" + x + ":" + y + "]"
	case abi.BoundsSlice3C:
		return slicing + "[" + x + ":" + y + ":]"
	}
	return "runtime error: cannot convert slice with length " + y + " to array or pointer to array with length " + x
}

// A TypeAssertionError says why a type assertion failed.
type TypeAssertionError struct {
	have *_type // the dynamic type, or nil
	want *_type
	from *_type // the operand's interface type, or nil
}

//ugoc:noreturn
func panicAssertion(have, want, from *_type) {
	panic(&TypeAssertionError{have, want, from})
}

func (*TypeAssertionError) RuntimeError() {}

func (e *TypeAssertionError) Error() string {
	const prefix = "interface conversion: "
	if e.want == nil {
		return prefix + "failed"
	}
	want, from := typeString(e.want), "interface"
	toInterface := e.want.Kind() == abi.Interface
	if e.from != nil && !toInterface {
		from = typeString(e.from)
	}
	if e.have == nil {
		return prefix + from + " is nil, not " + want
	}
	have := typeString(e.have)
	if toInterface {
		return prefix + have + " is not " + want + ": missing method " + missingMethod(e.want.InterfaceType(), e.have)
	}
	text := prefix + from + " is " + have + ", not " + want
	switch {
	case have != want:
		return text
	case packageOfType(e.have) != packageOfType(e.want):
		return text + " (types from different packages)"
	}
	return text + " (types from different scopes)"
}
