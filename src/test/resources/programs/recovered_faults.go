// After a fault that debug.SetPanicOnFault has made a panic, the stores before it have happened, and no others.
package main

import (
	"fmt"
	"runtime/debug"
	"syscall"
	"unsafe"
)

func fill(memory []byte) (filled int) {
	defer func() { recover() }()
	for i := range memory {
		memory[i] = 1
		filled++
	}
	return -1
}

type reader struct{ position, sum int }

func (r *reader) read(memory []byte) {
	for _, b := range memory {
		r.sum += int(b)
		r.position++
	}
}

func stages(memory []byte, size int) (stage int) {
	defer func() { recover() }()
	var block [32]byte
	stage = 1
	copy(memory, block[:])
	stage = 2
	_ = memory[size]
	stage = 3
	*(*[32]byte)(memory[size:]) = block
	stage = 4
	return stage
}

func main() {
	debug.SetPanicOnFault(true)
	size := syscall.Getpagesize()
	memory, err := syscall.Mmap(-1, 0, 2*size, syscall.PROT_READ|syscall.PROT_WRITE, syscall.MAP_ANON|syscall.MAP_PRIVATE)
	if err == nil {
		err = syscall.Mprotect(memory[size:], syscall.PROT_NONE)
	}
	if err != nil {
		panic(err)
	}
	fmt.Println(size - fill(memory[3:]))

	r := new(reader)
	func() {
		defer func() { recover() }()
		r.read(memory[size-100:])
	}()
	fmt.Println(*r, stages(memory, size))

	// A fault in a key leaves the map usable.
	counts := map[string]int{"known": 1}
	func() {
		defer func() { recover() }()
		counts[unsafe.String(&memory[size], 5)]++
	}()
	fmt.Println(counts["known"], len(counts))
}
