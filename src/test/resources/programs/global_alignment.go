// gc aligns a variable by its size, so programs use atomics on arrays of bytes.
package main

import (
	"fmt"
	"sync/atomic"
	"unsafe"
)

var (
	first  [1]byte
	short  [9]byte
	second [1]byte
	long   [101]byte
	third  = [1]byte{1}
	filled = [9]byte{1}
)

func main() {
	fmt.Println(first[:], second[:], third[:])
	for _, start := range []*byte{&short[0], &long[0], &filled[0]} {
		fmt.Println(uintptr(unsafe.Pointer(start))%8, atomic.AddUint64((*uint64)(unsafe.Pointer(start)), 1))
	}
	fmt.Println(uintptr(unsafe.Pointer(&long)) % 32)
}
