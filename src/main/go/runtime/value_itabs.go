package runtime

import (
	"internal/abi"
	"internal/runtime/atomic"
	"unsafe"
)

// An itab lists the methods by which a type implements an interface. Compiled code compares itabs by address,
// so there is only one for each pair: the compiler's if it made one, or else one made here and kept for good.
// A pair that does not match gets an itab too, with no first method, so that the failure is remembered.

//go:linkname compiledItabsStart __start_ugoc_itabs
var compiledItabsStart [0]*itab

//go:linkname compiledItabsStop __stop_ugoc_itabs
var compiledItabsStop [0]*itab

// An itabSet is a hash table with linear probing that is at most half full. Entries are never removed and a set
// that has been outgrown is never freed, so readers need no lock.
type itabSet struct {
	mask  uintptr // the number of slots, less one
	count uintptr
	// The slots follow.
}

var (
	knownItabs atomic.Uintptr // an *itabSet
	itabsLock  mutex          // held to add an itab
)

// findItab returns nil if there is no type, or if it lacks a method of the interface.
func findItab(inter *interfacetype, t *_type) *itab {
	if t == nil {
		return nil
	}
	if found := itabOfPair(inter, t); found.Fun[0] != 0 {
		return found
	}
	return nil
}

// rememberItab also fills a place in one of the tables that compiled code looks in first, if that is free.
func rememberItab(inter *interfacetype, t *_type, place *uintptr) *itab {
	found := itabOfPair(inter, t)
	if atomic.Loaduintptr(place) == 0 {
		atomic.Storeuintptr(place, uintptr(unsafe.Pointer(found)))
	}
	return found
}

//ugoc:inline
func itabOfPair(inter *interfacetype, t *_type) *itab {
	if set := currentItabs(); set != nil {
		if _, found := set.probe(inter, t); found != nil {
			return found
		}
	}
	return addItab(inter, t)
}

func currentItabs() *itabSet {
	return (*itabSet)(unsafe.Pointer(knownItabs.Load()))
}

//go:noinline
func addItab(inter *interfacetype, t *_type) *itab {
	lock(&itabsLock)
	set := currentItabs()
	if set == nil {
		set = newItabSet(256)
		for _, compiled := range linkerTable(&compiledItabsStart, &compiledItabsStop) {
			set = set.with(compiled)
		}
	}
	_, found := set.probe(inter, t)
	if found == nil {
		found = newItab(inter, t)
		set = set.with(found)
	}
	knownItabs.Store(uintptr(unsafe.Pointer(set)))
	unlock(&itabsLock)
	return found
}

func newItabSet(slots uintptr) *itabSet {
	set := (*itabSet)(persistentAlloc(unsafe.Sizeof(itabSet{}) + slots*wordSize))
	set.mask = slots - 1
	return set
}

func (set *itabSet) slot(index uintptr) *uintptr {
	return (*uintptr)(unsafe.Add(unsafe.Pointer(set), unsafe.Sizeof(itabSet{})+index&set.mask*wordSize))
}

// probe returns the slot of a pair and the itab in it, which is nil if the pair has yet to be put there.
func (set *itabSet) probe(inter *interfacetype, t *_type) (*uintptr, *itab) {
	pair := uintptr(unsafe.Pointer(inter))<<24 ^ uintptr(unsafe.Pointer(t))
	for index := pair * hashSpread >> 40; ; index++ {
		slot := set.slot(index)
		entry := (*itab)(unsafe.Pointer(atomic.Loaduintptr(slot)))
		if entry == nil || entry.Type == t && entry.Inter == inter {
			return slot, entry
		}
	}
}

// with adds an itab, and returns the set or its larger successor.
func (set *itabSet) with(entry *itab) *itabSet {
	if 2*set.count > set.mask {
		larger := newItabSet(2 * (set.mask + 1))
		for index := range set.mask + 1 {
			if old := *set.slot(index); old != 0 {
				larger.with((*itab)(unsafe.Pointer(old)))
			}
		}
		set = larger
	}
	slot, _ := set.probe(entry.Inter, entry.Type)
	atomic.Storeuintptr(slot, uintptr(unsafe.Pointer(entry)))
	set.count++
	return set
}

func newItab(inter *interfacetype, t *_type) *itab {
	made := (*itab)(persistentAlloc(unsafe.Sizeof(itab{}) + uintptr(len(inter.Methods))*wordSize))
	made.Inter, made.Type, made.Hash = inter, t, t.Hash
	codes := unsafe.Slice(&made.Fun[0], len(inter.Methods))
	for i, wanted := range inter.Methods {
		method := findMethod(t, inter, wanted)
		if method == nil {
			codes[0] = 0
			break
		}
		codes[i] = uintptr(resolveCode(t, method.Ifn))
	}
	return made
}

// findMethod returns the method of t that has the name and the signature of an interface's method, or nil.
func findMethod(t *_type, inter *interfacetype, wanted abi.Imethod) *abi.Method {
	uncommon := t.Uncommon()
	if uncommon == nil {
		return nil
	}
	wantedName, wantedType := resolveName(&inter.Type, wanted.Name), resolveType(&inter.Type, wanted.Typ)
	methods := uncommon.Methods()
	for i := range methods {
		method := &methods[i]
		if resolveType(t, method.Mtyp) != wantedType {
			continue
		}
		name := resolveName(t, method.Name)
		if name.Name() == wantedName.Name() && (name.IsExported() ||
			packageOfName(name, packageOfType(t)) == packageOfName(wantedName, inter.PkgPath.Name())) {
			return method
		}
	}
	return nil
}

// missingMethod names the first method of an interface that a type lacks.
func missingMethod(inter *interfacetype, t *_type) string {
	for _, wanted := range inter.Methods {
		if findMethod(t, inter, wanted) == nil {
			return resolveName(&inter.Type, wanted.Name).Name()
		}
	}
	return ""
}

// unreachableMethod stands in method tables for each method that the link has found no way to call.
// The linker keeps it in every program, so it does without throw, which would bring in all that prints traces.
func unreachableMethod() {
	printstring("fatal error: call of a method that the link removed\n")
	exit(2)
}
