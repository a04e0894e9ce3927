// What a pointer points to outlives its frame when the pointer passes through an integer in one of the ways that
// package unsafe allows.
//
// again: GODEBUG=gcstress=1,gccheckmark=1
package main

import (
	"fmt"
	"reflect"
	"runtime"
	"testing"
	"unsafe"
)

type cells [8]int64

func filled(n int64) (c cells) {
	for i := range c {
		c[i] = n
	}
	return c
}

//go:noinline
func clobber() int {
	var junk [512]int
	for i := range junk {
		junk[i] = -1
	}
	return junk[eight]
}

// These are variables, so that no arithmetic on them is folded.
var eight, far, one uintptr = 8, 1 << 40, 1

//go:noinline
func viaRoundTrip(n int64) *int64 { return (*int64)(unsafe.Pointer(uintptr(unsafe.Pointer(&n)))) }

//go:noinline
func viaLongSum(n int64) *int64 {
	c := filled(n)
	return (*int64)(unsafe.Pointer(far + uintptr(unsafe.Pointer(&c)) + one + one + one + one + one + one + one + one +
		one + one + one + one + one + one + one + one - far))
}

//go:noinline
func viaDifference(n int64) *int64 {
	c := filled(n)
	return (*int64)(unsafe.Pointer(uintptr(unsafe.Pointer(&c[3])) - eight - eight))
}

//go:noinline
func viaDivision(n int64) *int64 {
	c := filled(n)
	return (*int64)(unsafe.Pointer((uintptr(unsafe.Pointer(&c)) + 15) / (2 * eight) * (2 * eight)))
}

//go:noinline
func viaShifts(n int64) *int64 {
	c := filled(n)
	return (*int64)(unsafe.Pointer((uintptr(unsafe.Pointer(&c)) + 15) >> 4 << 4))
}

//go:noinline
func viaMask(n int64) *int64 {
	c := filled(n)
	return (*int64)(unsafe.Pointer((uintptr(unsafe.Pointer(&c)) + 31) &^ 31))
}

//go:noinline
func viaComplements(n int64) *int64 {
	c := filled(n)
	return (*int64)(unsafe.Pointer(-^uintptr(unsafe.Pointer(&c)) - one ^ far ^ far))
}

//go:noinline
func viaTwoObjects(n int64) *int64 {
	var other cells
	c := filled(n)
	return (*int64)(unsafe.Pointer(uintptr(unsafe.Pointer(&other[2])) - uintptr(unsafe.Pointer(&other)) + uintptr(unsafe.Pointer(&c))))
}

type address uintptr

func advance[A ~uintptr, P ~unsafe.Pointer](p P, bytes A) P { return P(A(p) + bytes) }

//go:noinline
func viaInstance(n int64) *int64 {
	c := filled(n)
	return (*int64)(advance(unsafe.Pointer(&c), address(eight)))
}

//go:noinline
func viaClosure(n int64) *int64 {
	c := filled(n)
	return func() *int64 { return (*int64)(unsafe.Pointer(uintptr(unsafe.Pointer(&c)) * one)) }()
}

//go:noinline
func viaLoop(n int64) *int64 {
	var first *int64
	for i := range int64(eight) {
		c := filled(n + i)
		if first == nil {
			first = (*int64)(unsafe.Pointer(uintptr(unsafe.Pointer(&c)) / one))
		}
	}
	n = *first
	return &n
}

//go:noinline
func viaReflectPointer(n int64) *int64 {
	return (*int64)(unsafe.Pointer(reflect.ValueOf(&n).Pointer()))
}

//go:noinline
func viaReflectAddress(n int64) *int64 {
	return (*int64)(unsafe.Pointer(reflect.ValueOf(&n).Elem().UnsafeAddr()))
}

//go:noinline
func viaHeaderRead(n int64) *int64 {
	s := []int64{0, n}
	return (*int64)(unsafe.Pointer((*reflect.SliceHeader)(unsafe.Pointer(&s)).Data + eight))
}

//go:noinline
func viaHeaderWrite(n int64) *int64 {
	var s []int64
	c := filled(n)
	header := (*reflect.SliceHeader)(unsafe.Pointer(&s))
	header.Len, header.Data, header.Cap = 1, (uintptr(unsafe.Pointer(&c))+15)&^15, 1
	header.Data += eight
	return &s[0]
}

//go:noinline
func viaHeaderCopy(n int64) *int64 {
	from := []int64{n}
	var to string
	(*reflect.StringHeader)(unsafe.Pointer(&to)).Data = (*reflect.SliceHeader)(unsafe.Pointer(&from)).Data
	(*reflect.StringHeader)(unsafe.Pointer(&to)).Len = 8
	return (*int64)(unsafe.Pointer(unsafe.StringData(to)))
}

var remembered uintptr

//go:uintptrescapes
func remember(address uintptr) { remembered = address }

//go:uintptrescapes
func rememberLast(addresses ...uintptr) { remembered = addresses[len(addresses)-1] }

// Each of these leaves an address in remembered, which must not be in its frame.
var rememberers = []func(int64){
	func(n int64) { remember(uintptr(unsafe.Pointer(&n))) },
	func(n int64) { rememberLast(0, uintptr(unsafe.Pointer(&n))) },
	func(n int64) { defer rememberLast(0, uintptr(unsafe.Pointer(&n))) },
}

func hidden(p unsafe.Pointer) unsafe.Pointer {
	address := uintptr(p)
	return unsafe.Pointer(address + 0)
}

var sink unsafe.Pointer

func main() {
	var kept []*int64
	for i, via := range []func(int64) *int64{viaRoundTrip, viaLongSum, viaDifference, viaDivision, viaShifts, viaMask,
		viaComplements, viaTwoObjects, viaInstance, viaClosure, viaLoop, viaReflectPointer, viaReflectAddress,
		viaHeaderRead, viaHeaderWrite, viaHeaderCopy} {
		kept = append(kept, via(int64(i+1)))
		clobber()
	}
	runtime.GC()
	for _, p := range kept {
		fmt.Print(*p, " ")
	}
	fmt.Println()

	for _, leave := range rememberers {
		fmt.Print(testing.AllocsPerRun(1, func() { leave(1) }) > 0, " ")
	}
	fmt.Println(testing.AllocsPerRun(1, func() {
		n := 1
		sink = hidden(unsafe.Pointer(&n))
		sink = nil
	}))

	var none unsafe.Pointer
	fmt.Println(unsafe.Pointer(uintptr(none)*one) == nil, unsafe.Pointer(uintptr(unsafe.Pointer(&kept))&^^uintptr(0)) == nil)
}
