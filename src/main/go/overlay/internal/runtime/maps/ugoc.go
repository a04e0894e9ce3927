package maps

import (
	"internal/abi"
	"internal/race"
	"internal/runtime/sys"
	"unsafe"
)

// Look-ups, assignments and deletions for the most common keys. They work on the library's tables, but know the hash function,
// so they need not call it through the map's type. Whatever makes a table grow is left to the library.

//go:linkname hashMemory runtime.memhash
//go:noescape
func hashMemory(data *byte, seed, size uintptr) uintptr

//go:linkname moveMemory runtime.memmove
//go:noescape
func moveMemory(to, from unsafe.Pointer, size uintptr)

//go:linkname raceRead runtime.raceReadForCaller
//go:noescape
func raceRead(m *Map)

//go:linkname raceWrite runtime.raceWriteForCaller
//go:noescape
func raceWrite(m *Map)

// reportRace does not return, so its callers need keep nothing for afterwards.
//
//ugoc:noreturn
func reportRace(message string) { fatal(message) }

// A pair stands for any key of 16 plain bytes, such as a point.
type pair struct{ first, second uint64 }

// A shortText is a string of up to LongestShort bytes, which is hashed and compared without a call.
type shortText string

// A boxedPointer is the two words of an interface that holds a pointer, and then the hash of the pointer's type. It is
// only looked up, never stored.
type boxedPointer struct {
	typeWord, data unsafe.Pointer
	typeHash       uint32
}

type plainKey interface {
	uint32 | uint64 | unsafe.Pointer | pair | string | shortText | boxedPointer
}

//ugoc:inline
func isKeyAt[K plainKey](slot unsafe.Pointer, key K) bool {
	if text, isShort := any(key).(shortText); isShort {
		other, size := *(*string)(slot), uintptr(len(text))
		return len(other) == len(text) &&
			shortWords(unsafe.Pointer(unsafe.StringData(other)), size) == shortWords(text.data(), size)
	}
	if boxed, isBoxed := any(key).(boxedPointer); isBoxed {
		words := (*[2]unsafe.Pointer)(slot)
		return words[1] == boxed.data && words[0] == boxed.typeWord
	}
	return *(*K)(slot) == key
}

func (text shortText) data() unsafe.Pointer { return unsafe.Pointer(unsafe.StringData(string(text))) }

//ugoc:inline
func hashKey[K plainKey](key K, seed uintptr) uintptr {
	if text, isShort := any(key).(shortText); isShort {
		return HashShort(text.data(), seed, uintptr(len(text)))
	}
	if text, isText := any(key).(string); isText {
		return hashMemory(unsafe.StringData(text), seed, uintptr(len(text)))
	}
	if boxed, isBoxed := any(key).(boxedPointer); isBoxed {
		return HashWord(uint64(uintptr(boxed.data)), SeedForType(boxed.typeHash, seed))
	}
	switch p := unsafe.Pointer(&key); unsafe.Sizeof(key) {
	case 4:
		return HashWord(uint64(*(*uint32)(p)), seed)
	case 8:
		return HashWord(*(*uint64)(p), seed)
	default:
		return HashPair((*pair)(p).first, (*pair)(p).second, seed)
	}
}

// groupsFor returns the groups that a hash leads to. A small map has one group and no table.
func (m *Map) groupsFor(hash uintptr) (groupsReference, *table) {
	if m.dirLen == 0 {
		return groupsReference{data: m.dirPtr}, nil
	}
	// With one table the shift is by 64, which the mask makes up for without a branch.
	t := m.directoryAt(hash >> (m.globalShift & 63) & uintptr(m.dirLen-1))
	return t.groups, t
}

// findSlot returns the address of the key in the map, or nil. Its element follows at the type's ElemOff.
//
//ugoc:inline
func findSlot[K plainKey](t *abi.MapType, groups groupsReference, key K, hash uintptr) unsafe.Pointer {
	for probe := makeProbeSeq(h1(hash), groups.lengthMask); ; probe = probe.next() {
		group := groups.group(t, probe.offset)
		if groups.lengthMask == maxTableCapacity/abi.MapGroupSlots-1 {
			// A large map's slot is then on its way while the control bytes are.
			sys.Prefetch(uintptr(group.data) + 64)
			sys.Prefetch(uintptr(group.data) + 128)
			sys.Prefetch(uintptr(group.data) + t.GroupSize - 1)
		}
		controls := *group.ctrls()
		for candidates := controls.matchH2(h2(hash)); candidates != 0; candidates = candidates.removeFirst() {
			if slot := group.key(t, candidates.first()); isKeyAt(slot, key) {
				return slot
			}
		}
		// Only a map of one group can be full.
		if controls.matchEmpty() != 0 || groups.lengthMask == 0 {
			return nil
		}
	}
}

// fewEntries are quicker to compare with a key than that is to hash.
const fewEntries = 4

//ugoc:inline
func lookUp[K plainKey](t *abi.MapType, m *Map, key K) (element unsafe.Pointer, found bool) {
	if race.Enabled {
		raceRead(m)
	}
	if m != nil && m.used != 0 {
		if m.writing != 0 {
			reportRace("concurrent map read and map write")
		}
		if m.dirLen == 0 && m.used <= fewEntries {
			group := groupReference{m.dirPtr}
			for full := group.ctrls().matchFull(); full != 0; full = full.removeFirst() {
				if slot := group.key(t, full.first()); isKeyAt(slot, key) {
					return unsafe.Add(slot, t.ElemOff), true
				}
			}
			return unsafe.Pointer(&zeroVal), false
		}
		hash := hashKey(key, m.seed)
		groups, _ := m.groupsFor(hash)
		if slot := findSlot(t, groups, key, hash); slot != nil {
			return unsafe.Add(slot, t.ElemOff), true
		}
	}
	return unsafe.Pointer(&zeroVal), false
}

//ugoc:inline
func assign[K plainKey](t *abi.MapType, m *Map, key K) (element unsafe.Pointer) {
	if m == nil {
		panic(errNilAssign)
	}
	if race.Enabled {
		raceWrite(m)
	}
	if m.writing != 0 {
		reportRace("concurrent map writes")
	}
	if m.dirPtr != nil {
		hash := hashKey(key, m.seed) // First, since a fault in a string's bytes may be recovered.
		m.writing = 1
		groups, owner := m.groupsFor(hash)
		slot := findSlot(t, groups, key, hash)
		if slot == nil {
			slot = m.claimSlot(t, groups, owner, hash)
		}
		if slot != nil {
			*(*K)(slot) = key
			m.writing = 0
			return unsafe.Add(slot, t.ElemOff)
		}
		m.writing = 0
	}
	copied := key
	return m.PutSlot(t, abi.NoEscape(unsafe.Pointer(&copied)))
}

// claimSlot takes the first free slot for a new key, or returns nil if the map has to grow first.
func (m *Map) claimSlot(t *abi.MapType, groups groupsReference, owner *table, hash uintptr) unsafe.Pointer {
	if owner == nil && m.used == abi.MapGroupSlots || owner != nil && owner.growthLeft == 0 {
		return nil
	}
	for probe := makeProbeSeq(h1(hash), groups.lengthMask); ; probe = probe.next() {
		group := groups.group(t, probe.offset)
		free := group.ctrls().matchEmptyOrDeleted()
		if free == 0 {
			continue
		}
		if owner != nil {
			owner.used++
			if group.ctrls().get(free.first()) == ctrlEmpty {
				owner.growthLeft--
			}
		}
		m.used++
		group.ctrls().set(free.first(), ctrl(h2(hash)))
		return group.key(t, free.first())
	}
}

//ugoc:inline
func remove[K plainKey](t *abi.MapType, m *Map, key K) {
	if race.Enabled {
		raceWrite(m)
	}
	if m == nil || m.used == 0 {
		return
	}
	if m.writing != 0 {
		reportRace("concurrent map writes")
	}
	hash := hashKey(key, m.seed)
	m.writing = 1
	groups, owner := m.groupsFor(hash)
	if slot := findSlot(t, groups, key, hash); slot != nil {
		m.releaseSlot(t, groups, owner, slot)
	}
	m.writing = 0
}

func (m *Map) releaseSlot(t *abi.MapType, groups groupsReference, owner *table, slot unsafe.Pointer) {
	offset := uint32(uintptr(slot) - uintptr(groups.data))
	group := groups.group(t, uint64(offset/uint32(t.GroupSize)))
	index := uintptr((offset%uint32(t.GroupSize) - uint32(ctrlGroupsSize)) / uint32(t.SlotSize))
	clear(unsafe.Slice((*byte)(slot), t.SlotSize))
	// Searches go on past a full group, and must still do so for the keys that it turned away.
	if owner != nil && group.ctrls().matchEmpty() == 0 {
		group.ctrls().set(index, ctrlDeleted)
		m.tombstonePossible = true
	} else {
		group.ctrls().set(index, ctrlEmpty)
		if owner != nil {
			owner.growthLeft++
		}
	}
	if owner != nil {
		owner.used--
	}
	if m.used--; m.used == 0 {
		m.seed = uintptr(rand())
	}
}

//go:linkname runtime_mapaccess2_fast32 runtime.mapaccess2_fast32
func runtime_mapaccess2_fast32(t *abi.MapType, m *Map, key uint32) (unsafe.Pointer, bool) {
	return lookUp(t, m, key)
}

//go:linkname runtime_mapaccess2_fast64 runtime.mapaccess2_fast64
func runtime_mapaccess2_fast64(t *abi.MapType, m *Map, key uint64) (unsafe.Pointer, bool) {
	return lookUp(t, m, key)
}

//go:linkname runtime_mapaccess2_faststr runtime.mapaccess2_faststr
func runtime_mapaccess2_faststr(t *abi.MapType, m *Map, key string) (unsafe.Pointer, bool) {
	if len(key) > LongestShort {
		return lookUp(t, m, key)
	}
	return lookUp(t, m, shortText(key))
}

// findInterface is given the type that the key holds. Most often that is a pointer, as in a reflect.Type or a tree's node.
//
//go:linkname findInterface runtime.mapaccess2_interface
func findInterface(t *abi.MapType, m *Map, typeWord, data unsafe.Pointer, held *abi.Type) (unsafe.Pointer, bool) {
	if held != nil && held.Kind() == abi.Pointer {
		return lookUp(t, m, boxedPointer{typeWord, data, held.Hash})
	}
	key := [2]unsafe.Pointer{typeWord, data}
	return runtime_mapaccess2(t, m, abi.NoEscape(unsafe.Pointer(&key)))
}

//go:linkname runtime_mapassign_fast32 runtime.mapassign_fast32
func runtime_mapassign_fast32(t *abi.MapType, m *Map, key uint32) unsafe.Pointer {
	return assign(t, m, key)
}

//go:linkname runtime_mapassign_fast64 runtime.mapassign_fast64
func runtime_mapassign_fast64(t *abi.MapType, m *Map, key uint64) unsafe.Pointer {
	return assign(t, m, key)
}

//go:linkname runtime_mapassign_fast64ptr runtime.mapassign_fast64ptr
func runtime_mapassign_fast64ptr(t *abi.MapType, m *Map, key unsafe.Pointer) unsafe.Pointer {
	return assign(t, m, key)
}

//go:linkname runtime_mapassign_faststr runtime.mapassign_faststr
func runtime_mapassign_faststr(t *abi.MapType, m *Map, key string) unsafe.Pointer {
	if len(key) > LongestShort {
		return assign(t, m, key)
	}
	return assign(t, m, shortText(key))
}

//go:linkname findPair runtime.mapaccess2_pair
func findPair(t *abi.MapType, m *Map, key pair) (unsafe.Pointer, bool) { return lookUp(t, m, key) }

//go:linkname assignPair runtime.mapassign_pair
func assignPair(t *abi.MapType, m *Map, key pair) unsafe.Pointer { return assign(t, m, key) }

//go:linkname removePair runtime.mapdelete_pair
func removePair(t *abi.MapType, m *Map, key pair) { remove(t, m, key) }

//go:linkname runtime_mapdelete_fast32 runtime.mapdelete_fast32
func runtime_mapdelete_fast32(t *abi.MapType, m *Map, key uint32) { remove(t, m, key) }

//go:linkname runtime_mapdelete_fast64 runtime.mapdelete_fast64
func runtime_mapdelete_fast64(t *abi.MapType, m *Map, key uint64) { remove(t, m, key) }

//go:linkname runtime_mapdelete_faststr runtime.mapdelete_faststr
func runtime_mapdelete_faststr(t *abi.MapType, m *Map, key string) { remove(t, m, key) }

// typedmemmove moves every key and element when a table grows, so the common sizes are worth a test.
func typedmemmove(t *abi.Type, to, from unsafe.Pointer) {
	switch hasPointers := t.Pointers(); {
	case t.Size_ == 4:
		*(*[4]byte)(to) = *(*[4]byte)(from)
	case t.Size_ == 8 && !hasPointers:
		*(*[8]byte)(to) = *(*[8]byte)(from)
	case t.Size_ == 8:
		*(*unsafe.Pointer)(to) = *(*unsafe.Pointer)(from)
	case t.Size_ == 16 && !hasPointers:
		*(*[16]byte)(to) = *(*[16]byte)(from)
	case t.Size_ == 16:
		*(*[2]unsafe.Pointer)(to) = *(*[2]unsafe.Pointer)(from) // It does no harm that one may be a number.
	default:
		moveMemory(to, from, t.Size_)
	}
}

func cheapRandom() uint64

// Init starts at a place from the cheap generator, which knows nothing of the seeds. The library's two numbers from
// ChaCha8 would make a loop over a small map a third slower.
func (it *Iter) Init(t *abi.MapType, m *Map) {
	it.typ = t
	if m == nil || m.used == 0 {
		return
	}
	start := cheapRandom()
	it.m, it.clearSeq, it.globalDepth = m, m.clearSeq, m.globalDepth
	it.entryOffset, it.dirOffset = start, start>>32
	it.dirIdx, it.group = 0, groupReference{}
	if isSmall := m.dirLen <= 0; isSmall {
		it.dirIdx, it.group.data = -1, m.dirPtr
	}
}
