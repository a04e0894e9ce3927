// Linkname calls two of the runtime's private functions: the one behind copy, and the one behind append.
package main

import (
	"fmt"
	"unsafe"
)

//go:linkname memmove runtime.memmove
//go:noescape
func memmove(to, from unsafe.Pointer, size uintptr)

// The runtime's result is a struct of three words. A slice is the same to the machine, so this declaration fits.
//
//go:linkname growslice runtime.growslice
func growslice(old *byte, newLength, oldCapacity, added int, element unsafe.Pointer) []byte

// typeOf returns the descriptor of a value's type, which is the first word of an interface.
func typeOf(value any) unsafe.Pointer {
	return *(*unsafe.Pointer)(unsafe.Pointer(&value))
}

func main() {
	const greeting = "hello"

	// The allocator has no size class of 100 bytes.
	buffer := growslice(nil, 100, 0, 100, typeOf(byte(0)))
	fmt.Println("length", len(buffer), "capacity", cap(buffer))

	memmove(unsafe.Pointer(&buffer[0]), unsafe.Pointer(unsafe.StringData(greeting)), uintptr(len(greeting)))
	fmt.Printf("%s\n", buffer[:len(greeting)])
}
