//go:build !ugoc_minimal

package runtime

import "unsafe"

// possibleCaller returns what is the return address if the interrupted function has no frame. The stack ends at top.
func (context *signalContext) possibleCaller(top uintptr) uintptr {
	if context.sp+2*wordSize > top {
		return 0
	}
	words := (*[2]uintptr)(unsafe.Pointer(context.sp))
	if words[0] == context.fp {
		return words[1] // It has saved the frame pointer, and not yet changed it.
	}
	return words[0]
}

// decodeCallBefore may see a call that is not there, since instructions cannot be read backwards.
func decodeCallBefore(end unsafe.Pointer) (callee uintptr, isCall bool) {
	const direct, indirect = 0xE8, 0xFF
	code := (*[7]byte)(unsafe.Add(end, -7))
	if code[len(code)-5] == direct {
		return uintptr(end) + uintptr(*(*int32)(unsafe.Add(end, -4))), true
	}
	for _, length := range [...]int{2, 3, 4, 6, 7} {
		if start := len(code) - length; code[start] == indirect && code[start+1]>>3&7 == 2 {
			return 0, true
		}
	}
	return 0, false
}
