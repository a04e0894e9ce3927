package runtime

import (
	"internal/abi"
	"unsafe"
)

// A value that is not a pointer is boxed when it is put in an interface. Boxes are never written to, so the most
// common values share theirs.

//go:linkname zeroVal runtime.zeroVal
var zeroVal [abi.ZeroValSize]byte

func convT16(value uint16) unsafe.Pointer { return boxInteger(value) }
func convT32(value uint32) unsafe.Pointer { return boxInteger(value) }
func convT64(value uint64) unsafe.Pointer { return boxInteger(value) }

func boxInteger[T uint16 | uint32 | uint64](value T) unsafe.Pointer {
	if uint64(value) < uint64(len(staticuint64s)) {
		return unsafe.Pointer(&staticuint64s[value])
	}
	box := newPointerFree(unsafe.Sizeof(value), unsafe.Sizeof(value))
	*(*T)(box) = value
	return box
}

func convTstring(value string) unsafe.Pointer {
	if value == "" {
		return unsafe.Pointer(&zeroVal)
	}
	box := new(string)
	*box = value
	return unsafe.Pointer(box)
}

func convTslice(value []byte) unsafe.Pointer {
	if value == nil {
		return unsafe.Pointer(&zeroVal)
	}
	box := new([]byte)
	*box = value
	return unsafe.Pointer(box)
}

// dynamicType returns the type of the contents of the interface at p, whose own type is t.
func dynamicType(t *_type, p unsafe.Pointer) *_type {
	if len(t.InterfaceType().Methods) == 0 {
		return (*eface)(p)._type
	}
	if tab := (*iface)(p).tab; tab != nil {
		return tab.Type
	}
	return nil
}

// efaceeq compares the data words of two interfaces that both hold a t.
func efaceeq(t *_type, x, y unsafe.Pointer) bool {
	switch {
	case t == nil:
		return true
	case t.Equal == nil:
		panic(errorString("comparing uncomparable type " + typeString(t)))
	case t.IsDirectIface():
		return x == y
	}
	return t.Equal(x, y)
}

func getStaticuint64s() *[256]uint64 {
	return &staticuint64s
}

// staticuint64s holds the boxes of the integers below 256, of any width, and the strings of one byte.
var staticuint64s = [256]uint64{
	0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15,
	16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31,
	32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47,
	48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63,
	64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78, 79,
	80, 81, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95,
	96, 97, 98, 99, 100, 101, 102, 103, 104, 105, 106, 107, 108, 109, 110, 111,
	112, 113, 114, 115, 116, 117, 118, 119, 120, 121, 122, 123, 124, 125, 126, 127,
	128, 129, 130, 131, 132, 133, 134, 135, 136, 137, 138, 139, 140, 141, 142, 143,
	144, 145, 146, 147, 148, 149, 150, 151, 152, 153, 154, 155, 156, 157, 158, 159,
	160, 161, 162, 163, 164, 165, 166, 167, 168, 169, 170, 171, 172, 173, 174, 175,
	176, 177, 178, 179, 180, 181, 182, 183, 184, 185, 186, 187, 188, 189, 190, 191,
	192, 193, 194, 195, 196, 197, 198, 199, 200, 201, 202, 203, 204, 205, 206, 207,
	208, 209, 210, 211, 212, 213, 214, 215, 216, 217, 218, 219, 220, 221, 222, 223,
	224, 225, 226, 227, 228, 229, 230, 231, 232, 233, 234, 235, 236, 237, 238, 239,
	240, 241, 242, 243, 244, 245, 246, 247, 248, 249, 250, 251, 252, 253, 254, 255,
}
