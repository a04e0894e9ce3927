package abi

import "unsafe"

// ugoc has one calling convention, so a function has one address: the first word of its closure.

func FuncPCABIInternal(f any) uintptr {
	return *(*uintptr)((*EmptyInterface)(unsafe.Pointer(&f)).Data)
}

func FuncPCABI0(f any) uintptr {
	return FuncPCABIInternal(f)
}

// EscapeNonString lets strings escape too, which is always safe.
func EscapeNonString[T any](v T) {
	Escape(v)
}
