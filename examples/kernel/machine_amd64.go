//go:build ugoc_none

package main

import "unsafe"

// The devices of a PC, which are reached through ports.
const (
	serial     = 0x3f8
	controller = 0x20 // the first 8259
	timer      = 0x40 // the 8254
	debugExit  = 0xf4 // qemu's isa-debug-exit

	timerVector = 32
)

func in(port uint16) byte
func out(port uint16, value byte)

//go:noescape
func loadGates(description *[5]uint16)

// timerEntry is the address of the assembly that leads to timerInterrupt.
func timerEntry() uintptr

func send(character byte) {
	const lineStatus, ready = 5, 1 << 5
	for in(serial+lineStatus)&ready == 0 {
	}
	out(serial, character)
}

// powerOff makes qemu exit with 2*status + 1.
func powerOff(status int) { out(debugExit, byte(status)) }

type gate struct {
	low, segment, flags, middle uint16
	high, _                     uint32
}

// The linker script aligns this section.
//
//ugoc:section .bss.gates
var gates [timerVector + 1]gate

func startTimer() {
	const codeSegment, presentInterrupt = 8, 0x8e00
	entry := timerEntry()
	gates[timerVector] = gate{low: uint16(entry), segment: codeSegment, flags: presentInterrupt, middle: uint16(entry >> 16)}
	table := uintptr(unsafe.Pointer(&gates))
	loadGates(&[5]uint16{uint16(unsafe.Sizeof(gates) - 1), uint16(table), uint16(table >> 16)})

	// Start again, with these vectors, a second controller on line 2, in the 8086's mode, and all but line 0 masked.
	out(controller, 0x11)
	for _, value := range [...]byte{timerVector, 1 << 2, 1, 0xfe} {
		out(controller+1, value)
	}

	const periodic, divisor = 0x34, 1_193_182 / ticksPerSecond
	out(timer+3, periodic)
	out(timer, divisor&0xff)
	out(timer, divisor>>8)
}

func acknowledgeTimer() { out(controller, 0x20) }
