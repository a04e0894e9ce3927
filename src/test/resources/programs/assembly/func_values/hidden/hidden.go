// Package hidden has assembly that is given no func type.
package hidden

import "unsafe"

// Call calls the closure of a func().
func Call(closure unsafe.Pointer)

// Twice goes to the middle of another function, which finds values in two registers and the carry flag.
func Twice(n int) int
