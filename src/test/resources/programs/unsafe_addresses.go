// What unsafe allows, LLVM must not be told is impossible.
package main

import (
	"fmt"
	"syscall"
	"unsafe"
)

type record struct {
	count int32
	cells [4]uint64
}

//go:noinline
func at(address uintptr) *record { return (*record)(unsafe.Add(nil, address)) }

//go:noinline
func increment(address uintptr, cell int) {
	r := (*record)(unsafe.Add(nil, address))
	r.count++
	r.cells[cell] += 5
}

//go:noinline
func fromNilVariable(address uintptr) int32 {
	var base unsafe.Pointer
	return *(*int32)(unsafe.Pointer(uintptr(base) + address))
}

//go:noinline
func isAlignedAfterUse(p *record) bool {
	p.cells = [4]uint64{1, 2, 3, 4}
	p.cells[1] += p.cells[3]
	return uintptr(unsafe.Pointer(p))%8 == 0
}

func main() {
	page, err := syscall.Mmap(-1, 0, 4096, syscall.PROT_READ|syscall.PROT_WRITE, syscall.MAP_PRIVATE|syscall.MAP_ANON)
	if err != nil {
		panic(err)
	}
	address := uintptr(unsafe.Pointer(&page[0]))
	increment(address, 2)
	increment(address, 2)
	fmt.Println(*at(address), fromNilVariable(address), page[0])
	fmt.Println(isAlignedAfterUse(at(address+101)), at(address+101).cells)
}
