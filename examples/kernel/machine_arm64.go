//go:build ugoc_none

package main

import (
	"runtime"
	"unsafe"
)

// The devices of qemu's board "virt".
const (
	serial       = 0x0900_0000 // a PL011
	distributor  = 0x0800_0000 // the two halves of a GICv2
	cpuInterface = 0x0801_0000

	timerLine = 27
)

func timerFrequency() uint64
func setTimer(cycles uint64)

//go:noescape
func askDebugger(operation uint64, arguments *[2]uint64)

// register returns a device's, by its address.
func register(address uintptr) *uint32 { return (*uint32)(unsafe.Pointer(address)) }

func send(character byte) {
	const flags, full = 0x18, 1 << 5
	for runtime.VolatileLoad(register(serial+flags))&full != 0 {
	}
	runtime.VolatileStore(register(serial), uint32(character))
}

// powerOff makes qemu exit with the status, by semihosting.
func powerOff(status int) {
	const exit, applicationExit = 0x18, 0x20026
	askDebugger(exit, &[2]uint64{applicationExit, uint64(status)})
}

func startTimer() {
	const enableLines, priorityMask = 0x100, 4
	runtime.VolatileStore(register(distributor+enableLines), 1<<timerLine)
	runtime.VolatileStore(register(distributor), 1)
	runtime.VolatileStore(register(cpuInterface+priorityMask), 0xff)
	runtime.VolatileStore(register(cpuInterface), 1)
	setTimer(timerFrequency() / ticksPerSecond)
}

func acknowledgeTimer() {
	const acknowledge, end = 0xc, 0x10
	line := runtime.VolatileLoad(register(cpuInterface + acknowledge))
	setTimer(timerFrequency() / ticksPerSecond)
	runtime.VolatileStore(register(cpuInterface+end), line)
}
