//go:build ugoc_minimal

package runtime

import "unsafe"

// What compat_full.go comes to with one goroutine on one thread.

func procPin() int     { return 0 }
func procUnpin()       {}
func procyield(uint32) {}
func goyield()         {}
func wakep()           {}
func getm() uintptr    { return uintptr(unsafe.Pointer(getg())) }

//go:linkname outsideMaySpin sync.runtime_canSpin
func outsideMaySpin(int) bool { return false }

//go:linkname outsideSpin sync.runtime_doSpin
func outsideSpin() {}

func gopark(commit func(*g, unsafe.Pointer) bool, argument unsafe.Pointer, _, _ uint8, _ int) {
	if commit == nil || commit(getg(), argument) {
		deadlock("runtime.gopark")
	}
}

func goready(*g, int) { unavailable("runtime.goready") }

func chanbuf(c *hchan, index uint) unsafe.Pointer {
	return unsafe.Add(c.buffer, uintptr(index)*c.element.Size_)
}

func checkptrBase(unsafe.Pointer) uintptr {
	unavailable("runtime.checkptrBase")
	return 0
}
