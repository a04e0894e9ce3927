package runtime

import (
	"internal/stringslite"
	"unsafe"
)

// goMark is the word before assembly that takes Go's convention and that a func value may lead to.
const goMark = 0x5a5a5a5a

// judgeIndirectCall tells Go assembly whether an address that it is about to branch to is that of Go code, which
// expects other registers than under gc. See ugoc.back.asm.IndirectCalls.
func judgeIndirectCall(address uintptr, mayCallGo bool) (isGo bool) {
	const smallestPage = 4096
	name := "a func"
	if record := findPCRecord(address); record != nil && !record.isNative() {
		function := place{record: record, scope: record.scope(0)}
		name, isGo = function.function(), !isForeignSource(function.file())
	} else if address%smallestPage >= 4 {
		isGo = *(*uint32)(unsafe.Pointer(address - 4)) == goMark
	}
	if isGo && !mayCallGo {
		fatal("assembly calls " + name + " through its address; that needs a func among the parameters or " +
			"variables of the package's assembly, and no func there whose arguments do not fit in registers")
	}
	return isGo
}

func isForeignSource(file string) bool {
	for _, suffix := range [...]string{".s", ".S", ".c", ".h", ".cc", ".cpp", ".cxx", ".hh", ".hpp", ".hxx"} {
		if stringslite.HasSuffix(file, suffix) {
			return true
		}
	}
	return false
}
