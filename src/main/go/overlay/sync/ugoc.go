package sync

import "internal/runtime/atomic"

// The tree reaches this by a linkname, which gc knows by heart and ugoc would have to call on every use of a Pool.
func runtime_LoadAcquintptr(word *uintptr) uintptr { return atomic.LoadAcquintptr(word) }
