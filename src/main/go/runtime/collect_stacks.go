//go:build !ugoc_minimal

package runtime

// A frameMap lists the parts of one frame that may hold live pointers. The zero map is of no frame.
type frameMap struct {
	fp    uintptr
	parts []framePart
}

type framePart struct {
	address, size uintptr
}

// scanGoroutine takes every word of a stack for a possible pointer, and returns the stack's size.
// The registers of a suspended goroutine are on its stack, put there by switchStacks or by the kernel.
func (m *marker) scanGoroutine(gp *g, precisely bool) (bytes uintptr) {
	if collector.checking && gp.interrupted != nil {
		return m.scanInterrupted(gp)
	}
	for segment := gp.segment; segment != nil; segment = segment.previous {
		if caller := &collector.caller; precisely && segment.low <= caller.fp && caller.fp < segment.high {
			// The frames below it are the collector's, and it has saved all the registers of its own callers.
			for _, part := range caller.parts {
				m.scanWords(alignUp(part.address, wordSize), part.address+part.size)
			}
			return m.scanStack(segment, caller.fp-savedBelowFrame)
		}
	}
	if gp.captured.sp != 0 {
		for _, register := range &gp.captured.registers {
			m.mark(register)
		}
	}
	return m.scanStack(gp.segment, gp.stoppedSP())
}

func (m *marker) scanStack(segment *stackSegment, sp uintptr) (bytes uintptr) {
	for ; segment != nil; sp, segment = segment.previousSP, segment.previous {
		m.scanWords(sp, segment.high)
		bytes += segment.high - sp
	}
	return bytes
}

func (m *marker) scanWords(address, end uintptr) {
	for ; address+wordSize <= end; address += wordSize {
		if word := wordAt(address); word-heapStart < maxHeapPages*pageSize {
			m.mark(word)
		}
	}
}
