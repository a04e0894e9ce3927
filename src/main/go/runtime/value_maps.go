package runtime

import (
	"internal/runtime/maps"
	"unsafe"
)

// The hash table itself is the library's internal/runtime/maps, which also defines mapaccess2, mapassign and their
// variants under this package's name. This file gives it what it needs, and connects its other users to it.

//go:linkname nilMapAssignment internal/runtime/maps.errNilAssign
var nilMapAssignment error = plainError("assignment to entry in nil map")

func makemap(t *maptype, hint int, onStack *maps.Map) *maps.Map {
	return maps.NewMap(t, uintptr(max(hint, 0)), onStack, maxAlloc)
}

func mapdelete(t *maptype, m *maps.Map, key unsafe.Pointer) {
	if raceEnabled {
		raceWriteForCaller(unsafe.Pointer(m))
	}
	m.Delete(t, key)
}

func mapclear(t *maptype, m *maps.Map) {
	if raceEnabled {
		raceWriteForCaller(unsafe.Pointer(m))
	}
	m.Clear(t)
}

func mapIterStart(t *maptype, m *maps.Map, iterator *maps.Iter) {
	if raceEnabled {
		raceReadForCaller(unsafe.Pointer(m))
	}
	iterator.Init(t, m)
	iterator.Next()
}

func mapIterNext(iterator *maps.Iter) {
	if raceEnabled {
		raceReadForCaller(unsafe.Pointer(iterator.Map()))
	}
	iterator.Next()
}

//go:linkname mapaccess2
//go:noescape
func mapaccess2(t *maptype, m *maps.Map, key unsafe.Pointer) (unsafe.Pointer, bool)

//go:linkname mapassign
func mapassign(t *maptype, m *maps.Map, key unsafe.Pointer) unsafe.Pointer

//go:linkname mapassign_faststr
func mapassign_faststr(t *maptype, m *maps.Map, key string) unsafe.Pointer

//go:linkname mapsFatal internal/runtime/maps.fatal
func mapsFatal(message string) { fatal(message) }

//go:linkname mapsRand internal/runtime/maps.rand
func mapsRand() uint64 { return rand() }

//go:linkname mapsCheapRandom internal/runtime/maps.cheapRandom
func mapsCheapRandom() uint64 { return cheapRandom() }

//go:linkname mapsTypeString internal/runtime/maps.typeString
func mapsTypeString(t *_type) string { return typeString(t) }

//go:linkname mapsClear internal/runtime/maps.typedmemclr
func mapsClear(t *_type, p unsafe.Pointer) { typedmemclr(t, p) }

//go:linkname mapsNewArray internal/runtime/maps.newarray
func mapsNewArray(t *_type, count int) unsafe.Pointer { return newarray(t, count) }

//go:linkname mapsNewObject internal/runtime/maps.newobject
func mapsNewObject(t *_type) unsafe.Pointer { return newobject(t) }

//go:linkname cloneMap maps.clone
func cloneMap(m any) any {
	value := efaceOf(&m)
	if raceEnabled {
		raceReadForCaller(value.data)
	}
	value.data = unsafe.Pointer((*maps.Map)(value.data).Clone(value._type.MapType()))
	return m
}

//go:linkname reflectMakeMap reflect.makemap
func reflectMakeMap(t *maptype, hint int) *maps.Map { return makemap(t, hint, nil) }

//go:linkname reflectMapLength reflect.maplen
func reflectMapLength(m *maps.Map) int {
	if raceEnabled {
		raceReadForCaller(unsafe.Pointer(m))
	}
	if m == nil {
		return 0
	}
	return int(m.Used())
}

//go:linkname reflectliteMapLength internal/reflectlite.maplen
func reflectliteMapLength(m *maps.Map) int { return reflectMapLength(m) }

//go:linkname reflectMapFind reflect.mapaccess
func reflectMapFind(t *maptype, m *maps.Map, key unsafe.Pointer) unsafe.Pointer {
	if element, found := mapaccess2(t, m, key); found {
		return element
	}
	return nil
}

//go:linkname reflectMapFindString reflect.mapaccess_faststr
func reflectMapFindString(t *maptype, m *maps.Map, key string) unsafe.Pointer {
	return reflectMapFind(t, m, unsafe.Pointer(unescaped(&key)))
}

//go:linkname reflectMapAssign reflect.mapassign0
func reflectMapAssign(t *maptype, m *maps.Map, key, element unsafe.Pointer) {
	typedmemmove(t.Elem, mapassign(t, m, key), element)
}

//go:linkname reflectMapAssignString reflect.mapassign_faststr0
func reflectMapAssignString(t *maptype, m *maps.Map, key string, element unsafe.Pointer) {
	typedmemmove(t.Elem, mapassign_faststr(t, m, key), element)
}

//go:linkname reflectMapDelete reflect.mapdelete
func reflectMapDelete(t *maptype, m *maps.Map, key unsafe.Pointer) { mapdelete(t, m, key) }

//go:linkname reflectMapDeleteString reflect.mapdelete_faststr
func reflectMapDeleteString(t *maptype, m *maps.Map, key string) {
	mapdelete(t, m, unsafe.Pointer(unescaped(&key)))
}

//go:linkname reflectMapClear reflect.mapclear
func reflectMapClear(t *maptype, m *maps.Map) { mapclear(t, m) }
