//go:build !ugoc_minimal

package runtime

import (
	"internal/runtime/atomic"
	"unsafe"
)

// maxAddresses leaves room for the runtime's own frames and for wrappers, which a profile does not show.
const maxAddresses = profileDepth + 32

// listAddresses follows the frame pointers from fp, and returns how many return addresses had room.
func listAddresses(fp uintptr, into []uintptr) (count int) {
	for ; count < len(into); count++ {
		if into[count], fp = readFrame(fp); into[count] == 0 {
			break
		}
	}
	return count
}

// A stackTable has an entry for each stack at which an event of one kind has happened. Entries lie outside the heap, so
// that the allocator and the scheduler can add them. None is ever removed, so they are read without the lock.
type stackTable struct {
	lock   mutex
	chains atomic.Uintptr // a *stackChains
	newest atomic.Uintptr // a *stackEntry
}

type stackChains [1 << 13]atomic.Uintptr

// A stackEntry is followed by its return addresses.
type stackEntry struct {
	_                  permanent
	nextInChain, older *stackEntry
	hash, depth        uintptr

	size   uintptr // of the objects, in the heap profile
	counts [2]atomic.Int64
}

// stackTableBytes is the memory of all tables.
var stackTableBytes atomic.Uintptr

func allocateForTable(size uintptr) unsafe.Pointer {
	stackTableBytes.Add(size)
	return persistentAlloc(size)
}

func entryAt(link *atomic.Uintptr) *stackEntry {
	return (*stackEntry)(unsafe.Pointer(link.Load()))
}

func (e *stackEntry) addresses() []uintptr {
	return unsafe.Slice((*uintptr)(unsafe.Add(unsafe.Pointer(e), unsafe.Sizeof(*e))), e.depth)
}

func asText(words []uintptr) string {
	return unsafe.String((*byte)(unsafe.Pointer(unsafe.SliceData(words))), len(words)*wordSize)
}

// entryOfCaller returns the entry for the calling stack.
//
//go:noinline
func (table *stackTable) entryOfCaller(size uintptr) *stackEntry {
	var room [maxAddresses]uintptr
	addresses := room[:listAddresses(framePointer(), room[:])]
	hash := memhash(unsafe.Pointer(unescaped(&room)), size, uintptr(len(addresses))*wordSize)
	if e := table.find(addresses, size, hash); e != nil {
		return e
	}
	lock(&table.lock)
	if table.chains.Load() == 0 {
		table.chains.Store(uintptr(allocateForTable(unsafe.Sizeof(stackChains{}))))
	}
	e := table.find(addresses, size, hash)
	if e == nil {
		chain := table.chainOf(hash)
		e = (*stackEntry)(allocateForTable(unsafe.Sizeof(*e) + uintptr(len(addresses))*wordSize))
		e.nextInChain, e.older = entryAt(chain), entryAt(&table.newest)
		e.hash, e.depth, e.size = hash, uintptr(len(addresses)), size
		copy(e.addresses(), addresses)
		chain.Store(uintptr(unsafe.Pointer(e)))
		table.newest.Store(uintptr(unsafe.Pointer(e)))
	}
	unlock(&table.lock)
	return e
}

func (table *stackTable) chainOf(hash uintptr) *atomic.Uintptr {
	chains := (*stackChains)(unsafe.Pointer(table.chains.Load()))
	return &chains[hash%uintptr(len(chains))]
}

func (table *stackTable) find(addresses []uintptr, size, hash uintptr) *stackEntry {
	if table.chains.Load() == 0 {
		return nil
	}
	for e := entryAt(table.chainOf(hash)); e != nil; e = e.nextInChain {
		if e.hash == hash && e.size == size && asText(e.addresses()) == asText(addresses) {
			return e
		}
	}
	return nil
}

// A stackSum adds up the entries that have the same stack in the source. There are several where the optimizer has
// copied a call.
type stackSum struct {
	pcs    []uintptr
	size   uintptr
	counts [2]int64
}

// sums leaves out the entries whose first count is 0.
func (table *stackTable) sums(choose frameChoice, countsOf func(*stackEntry) [2]int64) (sums []stackSum) {
	type key struct {
		pcs  string
		size uintptr
	}
	indices := map[key]int{}
	reader := newStackReader(choose)
	for e := entryAt(&table.newest); e != nil; e = e.older {
		counts := countsOf(e)
		if counts[0] == 0 {
			continue
		}
		pcs := reader.pcsOf(e.addresses())
		index, isKnown := indices[key{asText(pcs), e.size}]
		if !isKnown {
			index = len(sums)
			indices[key{asText(pcs), e.size}] = index
			sums = append(sums, stackSum{pcs: pcs, size: e.size})
		}
		sums[index].counts[0] += counts[0]
		sums[index].counts[1] += counts[1]
	}
	return sums
}

type sourceFrame struct {
	pc       uintptr
	function string
}

// A frameChoice returns the part of a stack that a profile shows.
type frameChoice func(frames []sourceFrame) []sourceFrame

// A stackReader turns return addresses into the PCs of source frames. It asks the PC table once about each.
type stackReader struct {
	choose   frameChoice
	framesAt map[uintptr][]sourceFrame
	frames   []sourceFrame
}

func newStackReader(choose frameChoice) *stackReader {
	return &stackReader{choose: choose, framesAt: map[uintptr][]sourceFrame{}}
}

func (r *stackReader) pcsOf(addresses []uintptr) []uintptr {
	r.frames = r.frames[:0]
	for _, address := range addresses {
		frames, isKnown := r.framesAt[address]
		if !isKnown {
			for walk := walkFrom(address, 0); walk.next() && walk.place.isKnown(); {
				frames = append(frames, sourceFrame{walk.pc(), walk.place.function()})
			}
			r.framesAt[address] = frames
		}
		r.frames = append(r.frames, frames...)
	}
	chosen := r.choose(r.frames)
	pcs := make([]uintptr, len(chosen))
	for i, frame := range chosen {
		pcs[i] = frame.pc
	}
	return pcs
}

// countLeading returns how many of the innermost frames have a name with one of the prefixes.
func countLeading(frames []sourceFrame, prefixes ...string) int {
	for i, frame := range frames {
		matches := false
		for _, prefix := range prefixes {
			matches = matches || startsWith(frame.function, prefix)
		}
		if !matches {
			return i
		}
	}
	return len(frames)
}

// framesFrom returns as many frames as a profile has room for, from an index on.
func framesFrom(frames []sourceFrame, start int) []sourceFrame {
	return frames[start:min(start+profileDepth, len(frames))]
}
