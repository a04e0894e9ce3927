// Package libc joins the runtime to the C library. The code that the compiler writes for import "C" imports it, so it
// is in exactly the programs that use C.
package libc

// #include <stdlib.h>
//
// static void *allocate(size_t size) { return malloc(size ? size : 1); }
import "C"

import (
	"internal/bytealg"
	"unsafe"
)

//go:linkname outOfMemory runtime.libcOutOfMemory
func outOfMemory()

// Malloc is C.malloc, which never returns nil.
func Malloc(size uintptr) unsafe.Pointer {
	block := C.allocate(C.size_t(size))
	if block == nil {
		outOfMemory()
	}
	return block
}

// CString is C.CString.
func CString(text string) unsafe.Pointer {
	block := Malloc(uintptr(len(text)) + 1)
	bytes := unsafe.Slice((*byte)(block), len(text)+1)
	bytes[copy(bytes, text)] = 0
	return block
}

// CBytes is C.CBytes.
func CBytes(bytes []byte) unsafe.Pointer {
	block := Malloc(uintptr(len(bytes)))
	copy(unsafe.Slice((*byte)(block), len(bytes)), bytes)
	return block
}

// GoString is C.GoString.
func GoString(text unsafe.Pointer) string {
	if text == nil {
		return ""
	}
	// The search must not look into a page that the text does not reach.
	const page = 4096
	for length := 0; ; {
		next := unsafe.Add(text, length)
		rest := unsafe.Slice((*byte)(next), page-uintptr(next)%page)
		if end := bytealg.IndexByte(rest, 0); end >= 0 {
			return GoStringN(text, length+end)
		}
		length += len(rest)
	}
}

// GoStringN is C.GoStringN.
func GoStringN(text unsafe.Pointer, length int) string {
	return string(unsafe.Slice((*byte)(text), length))
}

// GoBytes is C.GoBytes.
func GoBytes(bytes unsafe.Pointer, length int) []byte {
	source := unsafe.Slice((*byte)(bytes), length)
	copied := make([]byte, length)
	copy(copied, source)
	return copied
}
