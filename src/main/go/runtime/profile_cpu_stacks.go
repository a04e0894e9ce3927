//go:build !ugoc_minimal

package runtime

import "unsafe"

// A signal may come at any instruction, so the frame pointer is not to be trusted: a function may not have set it yet,
// and assembly and C may use its register for something else. The handler therefore reads only within the thread's
// stacks, and the reader guesses from the machine code whether the interrupted function had its frame.

// listInterrupted fills in the addresses of a sample, and returns their number.
func (t *thread) listInterrupted(context *signalContext, sample *cpuSample) (count int) {
	fp := context.fp
	sample.addresses[0] = context.pc
	switch top := t.topOfStackAt(context.sp); {
	case top == 0 && t.inC:
		fp = t.crossing.fp
	case top != 0 && fp != 0 && !t.isFrame(fp):
		fp = t.findFrame(context.sp, top)
	case top != 0:
		sample.possibleCaller = context.possibleCaller(top)
	}
	for count = 1; count < len(sample.addresses) && t.isFrame(fp); count++ {
		if sample.addresses[count], fp = readFrame(fp); sample.addresses[count] == 0 {
			break
		}
	}
	return count
}

// topOfStackAt returns the end of the stack that holds an address, or 0 if that is none that the thread runs on.
func (t *thread) topOfStackAt(address uintptr) uintptr {
	for segment := t.current.segment; segment != nil; segment = segment.previous {
		if segment.low <= address && address < segment.high {
			return segment.high
		}
	}
	top := t.signalStack + signalStackSize + threadStackSize
	if t == &firstThread && isLibrary {
		return 0
	} else if t == &firstThread {
		top = processStart // The kernel starts a process with at least as much stack mapped.
	}
	if top-threadStackSize <= address && address < top {
		return top
	}
	return 0
}

func (t *thread) isFrame(fp uintptr) bool {
	return fp%wordSize == 0 && fp+2*wordSize > fp && fp+2*wordSize <= t.topOfStackAt(fp)
}

// findFrame looks for the frame of assembly that has borrowed the frame pointer's register: for the address of a frame
// further up, beside a return address.
func (t *thread) findFrame(sp, top uintptr) (fp uintptr) {
	const reach = 4 << 10
	for fp = alignUp(sp, wordSize); fp+2*wordSize <= min(sp+reach, top); fp += wordSize {
		if pc, next := readFrame(fp); next > fp && t.isFrame(next) {
			if _, isCall := callBefore(pc); isCall {
				return fp
			}
		}
	}
	return 0
}

// callBefore tells whether an address follows a call, and returns the callee unless the call is indirect.
func callBefore(address uintptr) (callee uintptr, isCall bool) {
	if findPCRecord(address-1) == nil {
		return 0, false
	}
	return decodeCallBefore(unsafe.Pointer(address))
}

// lacksFrame guesses whether possibleCaller is a return address that the frame pointers have passed over.
func (s *cpuSample) lacksFrame() bool {
	var firstInChain uintptr
	if s.words > sampleHeaderWords+1 {
		firstInChain = s.addresses[1]
	}
	callee, isCall := callBefore(s.possibleCaller)
	function := findPCRecord(s.addresses[0])
	switch {
	case !isCall || s.possibleCaller == firstInChain:
		return false
	case function == nil:
		return true
	case callee == function.entry():
		return true
	case function == findPCRecord(s.possibleCaller-1):
		return false // left by a call that it has made
	case function.isNative():
		return true // Routines of assembly jump into each other.
	}
	owner, _ := callBefore(firstInChain)
	return callee == 0 && owner != function.entry()
}

// appendPCs gives each frame of the machine code its true address, which leads to one instruction.
func (s *cpuSample) appendPCs(pcs []uintptr) []uintptr {
	// A PC is read like a return address, by the byte before it.
	pcs = appendSampledFrames(pcs, s.addresses[0]+1)
	if s.lacksFrame() {
		pcs = appendSampledFrames(pcs, s.possibleCaller)
	}
	for _, address := range s.addresses[1 : s.words-sampleHeaderWords] {
		if len(pcs) < profileDepth {
			pcs = appendSampledFrames(pcs, address)
		}
	}
	if len(pcs) == 0 {
		return append(pcs, codeOf(_ExternalCode)+1)
	}
	return pcs
}

// appendSampledFrames hides less than a trace does: only wrappers, and those only where the time is not their own.
// Code without a name, such as a C library's or the kernel's clock, counts towards its caller.
func appendSampledFrames(pcs []uintptr, address uintptr) []uintptr {
	p := innermostPlace(address - 1)
	if !p.isKnown() {
		return pcs
	}
	if next := findPCRecord(address); next != nil && next != p.record {
		address-- // or it would be taken for the entry of the next function
	}
	for pc := address; p.isKnown(); pc, p = p.pcOfInlining(), p.caller() {
		if len(pcs) == 0 || !p.isWrapper() {
			pcs = append(pcs, pc)
		}
	}
	return pcs
}
