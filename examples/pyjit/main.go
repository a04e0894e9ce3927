//go:build amd64

// Pyjit compiles the bytecode of a Python function to x86-64 while it runs, and calls the result.
//
// The generated code has ugoc's calling convention, so this program does not work when gc builds it.
package main

import (
	"fmt"
	"log"
	"syscall"
	"unsafe"
)

// difference is what Python makes of: def difference(x, y): return x*x - y*y
var difference = []bytecode{
	{loadFast, 0}, {loadFast, 0}, {binaryMultiply, 0},
	{loadFast, 1}, {loadFast, 1}, {binaryMultiply, 0},
	{binarySubtract, 0},
	{returnValue, 0},
}

// scaled is: def scaled(x, y): x = x * 1000; return -(x + y)
var scaled = []bytecode{
	{loadFast, 0}, {loadConst, 1000}, {binaryMultiply, 0}, {storeFast, 0},
	{loadFast, 0}, {loadFast, 1}, {binaryAdd, 0}, {unaryNegative, 0},
	{returnValue, 0},
}

func main() {
	fmt.Println("difference(3, 2) =", compile(difference)(3, 2))
	fmt.Println("scaled(3, 2) =", compile(scaled)(3, 2))
}

func compile(code []bytecode) func(x, y int64) int64 {
	plain := translate(code)
	improved := peephole(plain)
	fmt.Printf("%d bytecodes, %d instructions, %d after the peephole pass:\n", len(code), len(plain), len(improved))
	var machineCode []byte
	for _, each := range improved {
		fmt.Printf("\t%-16v% x\n", each, each.encode())
		machineCode = append(machineCode, each.encode()...)
	}
	function, err := load(machineCode)
	if err != nil {
		log.Fatal(err)
	}
	return function
}

// load puts machine code into memory that is first writable and then executable, and never both.
func load(machineCode []byte) (func(x, y int64) int64, error) {
	memory, err := syscall.Mmap(-1, 0, len(machineCode), syscall.PROT_WRITE, syscall.MAP_PRIVATE|syscall.MAP_ANON)
	if err != nil {
		return nil, err
	}
	copy(memory, machineCode)
	if err := syscall.Mprotect(memory, syscall.PROT_READ|syscall.PROT_EXEC); err != nil {
		return nil, err
	}
	// A func value points to a closure, whose first word is the address of the code.
	closure := &struct{ code *byte }{&memory[0]}
	return *(*func(x, y int64) int64)(unsafe.Pointer(&closure)), nil
}
