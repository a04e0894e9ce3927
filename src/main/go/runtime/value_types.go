package runtime

import (
	"internal/abi"
	"internal/runtime/atomic"
	"unsafe"
)

// Descriptors refer to names, types and code by 32-bit values. The compiler writes the distance from the start of the
// descriptor or name that holds the value. What reflect makes at run time lies anywhere in memory, so it is registered,
// and known by a number that is lower than any such distance. Both 0 and -1 mean that there is nothing.

var registered struct {
	lock    mutex
	targets []unsafe.Pointer // number firstRegistered+i stands for targets[i]
}

const (
	firstRegistered = -1 << 31
	lastRegistered  = firstRegistered + 1<<28
)

//go:linkname registerReference reflect.addReflectOff
func registerReference(target unsafe.Pointer) int32 {
	lock(&registered.lock)
	reference := firstRegistered + int32(len(registered.targets))
	if reference > lastRegistered {
		throw("reflect has made too many types")
	}
	registered.targets = append(registered.targets, target)
	unlock(&registered.lock)
	return reference
}

func resolveReference(holder unsafe.Pointer, reference int32) unsafe.Pointer {
	if reference == 0 || reference == -1 {
		return nil
	}
	if reference > lastRegistered {
		return unsafe.Add(holder, reference)
	}
	return registeredTarget(reference)
}

//go:noinline
func registeredTarget(reference int32) unsafe.Pointer {
	lock(&registered.lock)
	target := registered.targets[reference-firstRegistered]
	unlock(&registered.lock)
	return target
}

func resolveName(holder *_type, reference abi.NameOff) abi.Name {
	return abi.Name{Bytes: (*byte)(resolveReference(unsafe.Pointer(holder), int32(reference)))}
}

func resolveType(holder *_type, reference abi.TypeOff) *_type {
	return (*_type)(resolveReference(unsafe.Pointer(holder), int32(reference)))
}

func resolveCode(holder *_type, reference abi.TextOff) unsafe.Pointer {
	if code := resolveReference(unsafe.Pointer(holder), int32(reference)); code != nil {
		return code
	}
	return unsafe.Pointer(codeOf(droppedMethod))
}

func droppedMethod() {
	throw("call of a method that was left out of the program as unreachable")
}

// typeString returns a type as package reflect prints it.
func typeString(t *_type) string {
	text := resolveName(t, t.Str).Name()
	if t.TFlag&abi.TFlagExtraStar != 0 {
		return text[1:]
	}
	return text
}

// packageOfType returns the path of the package that declares a type, if one does.
func packageOfType(t *_type) string {
	if uncommon := t.Uncommon(); uncommon != nil {
		return resolveName(t, uncommon.PkgPath).Name()
	}
	switch t.Kind() {
	case abi.Struct:
		return t.StructType().PkgPath.Name()
	case abi.Interface:
		return t.InterfaceType().PkgPath.Name()
	}
	return ""
}

// packageOfName returns the package that an unexported method name belongs to.
// A name says so only if that is not the package of its type, the owner.
func packageOfName(name abi.Name, owner string) string {
	const hasPackage = 1 << 2
	if *name.Bytes&hasPackage == 0 {
		return owner
	}
	width, length := name.ReadVarint(1)
	end := 1 + width + length
	if name.HasTag() {
		width, length = name.ReadVarint(end)
		end += width + length
	}
	path := resolveReference(unsafe.Pointer(name.Bytes), *(*int32)(unsafe.Pointer(name.Data(end))))
	return abi.Name{Bytes: (*byte)(path)}.Name()
}

// linkerTable returns the entries that the linker has gathered between two symbols.
func linkerTable[T any](start, stop *[0]T) []T {
	var entry T
	count := int((uintptr(unsafe.Pointer(stop)) - uintptr(unsafe.Pointer(start))) / unsafe.Sizeof(entry))
	return *(*[]T)(unsafe.Pointer(&slice{unsafe.Pointer(start), count, count}))
}

// gcMaskOf returns a bit for each word of a type, up to its last pointer, that tells whether the word is a pointer.
// The mask of a very large type is built at its first use.
func gcMaskOf(t *_type) *byte {
	if t.TFlag&abi.TFlagGCMaskOnDemand == 0 {
		return t.GCData
	}
	cell := (*uintptr)(unsafe.Pointer(t.GCData))
	if atomic.Loaduintptr(cell) == 0 {
		mask := persistentAlloc(alignUp(t.PtrBytes/wordSize, 64) / 8)
		markPointerWords(mask, 0, t)
		atomic.Casuintptr(cell, 0, uintptr(mask))
	}
	return (*byte)(unsafe.Pointer(atomic.Loaduintptr(cell)))
}

// markPointerWords sets the bits for a value of type t that starts at the given word.
func markPointerWords(mask unsafe.Pointer, start uintptr, t *_type) {
	switch {
	case t.TFlag&abi.TFlagGCMaskOnDemand == 0:
		for word := range t.PtrBytes / wordSize {
			isPointer := *(*byte)(unsafe.Add(unsafe.Pointer(t.GCData), word/8)) >> (word % 8) & 1
			*(*byte)(unsafe.Add(mask, (start+word)/8)) |= isPointer << ((start + word) % 8)
		}
	case t.Kind() == abi.Array:
		array := t.ArrayType()
		for i := range array.Len {
			markPointerWords(mask, start+i*array.Elem.Size_/wordSize, array.Elem)
		}
	default:
		for _, field := range t.StructType().Fields {
			markPointerWords(mask, start+field.Offset/wordSize, field.Typ)
		}
	}
}
