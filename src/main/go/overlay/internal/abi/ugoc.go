package abi

import "unsafe"

// ugoc has one calling convention, so a function has one address: the first word of its closure.

func FuncPCABIInternal(f any) uintptr {
	return *(*uintptr)((*EmptyInterface)(unsafe.Pointer(&f)).Data)
}

func FuncPCABI0(f any) uintptr {
	return FuncPCABIInternal(f)
}

// EscapeNonString is called so that the hash of a pointer will not change. Stacks never move, so none does.
func EscapeNonString[T any](v T) {}

// EscapeToResultNonString lets strings flow to the result too, which is always safe.
func EscapeToResultNonString[T any](v T) T { return v }
