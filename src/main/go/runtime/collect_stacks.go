//go:build !ugoc_minimal

package runtime

import "unsafe"

// A precise scan of a stack takes from each frame what its map calls alive (collect_frames.go), and then the variables
// in the stack that those words lead to, and so on. docs/abi.md says why that is all. Nothing in the heap has the only
// pointer to a variable in a stack, unless the maps keep that variable anyway.

// stackScan is a marker's room for scanning one stack at a time.
type stackScan struct {
	marker    *marker
	innermost *stackSegment
	variables scratchList[stackVariable] // by depth
	pending   scratchList[uintptr]       // the depths that live words point to
	calls     mappedCalls
}

type stackVariable struct {
	address, depth uintptr
	words          uintptr
	mask, period   uintptr // the mask is 0 once it has been scanned
}

// scanGoroutine marks what the stack of a goroutine that stands still points to, and returns the stack's size.
// The registers of a suspended goroutine are on its stack, put there by switchStacks or by the kernel.
//
// Unless it is to scan precisely, it takes every word for a possible pointer, which is quicker.
func (m *marker) scanGoroutine(gp *g, precisely bool) (bytes uintptr) {
	s := &m.stackScan
	s.marker, s.innermost = m, nil
	at := stackPosition{segment: gp.segment}
	isInterrupted := collector.checking && gp.interrupted != nil
	switch {
	case isInterrupted:
		at.beginAtSignal(gp.interrupted)
	case gp.captured.sp != 0:
		at.sp, at.fp, at.pc, at.registers = gp.captured.sp, gp.captured.fp, gp.captured.pc, gp.captured.registers
		at.runsOn = true
	default:
		at.sp = gp.savedSP.Load()
		if frame := switchFrameAt(at.sp); precisely {
			at.fp, at.pc, at.registers = frame.fp, frame.pc, frame.registers
			at.sp += unsafe.Sizeof(*frame)
		}
	}
	for sp, segment := at.sp, at.segment; segment != nil; sp, segment = segment.previousSP, segment.previous {
		bytes += segment.high - sp
	}
	if precisely {
		s.innermost = at.segment
	}
	if isInterrupted {
		s.visitInterruptedRegisters(gp.interrupted)
	}
	if precisely {
		s.scanFrames(&at)
		s.traceVariables()
	} else {
		s.visitRest(&at)
	}
	return bytes
}

func (s *stackScan) visitWords(address, end uintptr) {
	for ; address+wordSize <= end; address += wordSize {
		s.visit(wordAt(address))
	}
}

//ugoc:inline
func (s *stackScan) visit(word uintptr) {
	if word-heapStart < maxHeapPages*pageSize {
		s.marker.mark(word)
	}
	// A stack may lie among the addresses that the heap could grow to.
	if depth, isInStack := s.depthOf(word); isInStack {
		s.pending.add(depth)
	}
}

// depthOf numbers the addresses of all the stack's segments, in the order of their frames.
func (s *stackScan) depthOf(address uintptr) (depth uintptr, isInStack bool) {
	for segment := s.innermost; segment != nil; segment = segment.previous {
		if address-segment.low < segment.high-segment.low {
			return depth + address - segment.low, true
		}
		depth += segment.high - segment.low
	}
	return 0, false
}

func (s *stackScan) scanVariable(variable *stackVariable) {
	mask := variable.mask
	variable.mask = 0
	for word, bit := uintptr(0), uintptr(0); mask != 0 && word < variable.words; word++ {
		if mask>>bit&1 != 0 {
			s.visit(wordAt(variable.address + word*wordSize))
		}
		if bit++; bit == variable.period {
			bit = 0
		}
	}
}

func (s *stackScan) traceVariables() {
	for variables := s.variables.items; len(s.pending.items) > 0; {
		depth := s.pending.takeLast()
		low, high := 0, len(variables)
		for low < high {
			if middle := (low + high) / 2; variables[middle].depth <= depth {
				low = middle + 1
			} else {
				high = middle
			}
		}
		// Variables that are never in use together may start at the same address.
		for i := low - 1; i >= 0 && variables[i].depth == variables[low-1].depth; i-- {
			if depth-variables[i].depth < variables[i].words*wordSize {
				s.scanVariable(&variables[i])
			}
		}
	}
	s.variables.empty()
	s.pending.empty()
}

// A scratchList grows outside the heap. Its items hold no pointers.
type scratchList[T any] struct {
	items []T
}

const smallScratchList = 2048

func (list *scratchList[T]) add(item T) {
	count := len(list.items)
	if count == cap(list.items) {
		room := max(2*count, smallScratchList)
		larger := unsafe.Slice((*T)(mapOrDie(uintptr(room)*unsafe.Sizeof(item))), room)
		copy(larger, list.items)
		list.release()
		list.items = larger
	}
	list.items = list.items[:count+1]
	list.items[count] = item
}

func (list *scratchList[T]) takeLast() T {
	last := list.items[len(list.items)-1]
	list.items = list.items[:len(list.items)-1]
	return last
}

func (list *scratchList[T]) empty() {
	if cap(list.items) > smallScratchList {
		list.release()
	}
	list.items = list.items[:0]
}

func (list *scratchList[T]) release() {
	if first := unsafe.SliceData(list.items); first != nil {
		unmapMemory(uintptr(unsafe.Pointer(first)), uintptr(cap(list.items))*unsafe.Sizeof(*first))
	}
	list.items = nil
}
