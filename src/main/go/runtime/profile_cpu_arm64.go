//go:build !ugoc_minimal

package runtime

import "unsafe"

// possibleCaller returns what is the return address if the interrupted function has no frame.
func (context *signalContext) possibleCaller(uintptr) uintptr { return context.link }

func decodeCallBefore(end unsafe.Pointer) (callee uintptr, isCall bool) {
	const direct, indirect = 0b100101, 0xD63F0000 // BL, and BLR without its register
	if uintptr(end)%4 != 0 {
		return 0, false
	}
	instruction := *(*uint32)(unsafe.Add(end, -4))
	if instruction>>26 == direct {
		return uintptr(end) - 4 + uintptr(int32(instruction<<6)>>4), true
	}
	return 0, instruction&^(31<<5) == indirect
}
