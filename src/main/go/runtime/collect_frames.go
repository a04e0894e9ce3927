//go:build !ugoc_minimal

package runtime

import "unsafe"

// A frame map says where a function's live pointers are at each of its calls. The compiler (ugoc.back.elf.FrameMap)
// puts it at the end of the function's pcRecord. It is made of varints, and places in it are words above the frame's
// stack pointer:
//   - the size in bytes of the frame's description, which is
//   - the place of the frame pointer, and that of the caller's stack pointer;
//   - for each preserved register that the function saves, one more than its index and how many words below the
//     caller's stack pointer it lies; then 0;
//   - the count of variables that have pointers, and for each, from the lowest up, its place, its words, a mask and a
//     period. Word i is a pointer if bit i % period of the mask is set;
//   - the live sets. Each is a mask of preserved registers, then 2 * place + 1 for each single word and 2 * index + 2
//     for each whole variable, then 0.
//
// After the description, each call has the distance of its return address from the one before, or from the function's
// entry, and the offset of its live set in the description. A distance of 0 ends the list.

// A mappedCall is what the maps say of one return address.
type mappedCall struct {
	returnAddress uintptr
	frame         uintptr // the address of the description, or 0 if nothing is known
	liveSet       uintptr
}

// mappedCalls remembers the latest answers, since most goroutines wait in a few places.
type mappedCalls [509]mappedCall

func (known *mappedCalls) at(returnAddress uintptr) mappedCall {
	call := &known[returnAddress%uintptr(len(known))]
	if call.returnAddress != returnAddress {
		*call = findMappedCall(returnAddress)
	}
	return *call
}

func findMappedCall(returnAddress uintptr) mappedCall {
	call := mappedCall{returnAddress: returnAddress}
	record := findPCRecord(returnAddress - 1)
	if record == nil || record.mapSize == 0 {
		return call
	}
	input := varintReader{uintptr(unsafe.Pointer(record)) + uintptr(record.size-record.mapSize)}
	size := input.read()
	frame := input.next
	input.next += size
	for address := record.entry(); address < returnAddress; {
		distance := input.read()
		if distance == 0 {
			break
		}
		offset := input.read()
		if address += distance; address == returnAddress {
			call.frame, call.liveSet = frame, frame+offset
		}
	}
	return call
}

// A stackPosition is one frame on the way out of a stack, with the preserved registers as they are for its function.
type stackPosition struct {
	segment   *stackSegment
	pc, fp    uintptr
	sp        uintptr // the words below have been dealt with
	registers [preservedRegisters]uintptr
	runsOn    bool // the function has gone on from pc, into a system call or C
}

// scanFrames follows the chain of frame pointers as far as that makes sense, and takes every word after that.
//
// A frame without a map may keep its own pointers and its callers' in any word or preserved register. Its registers are
// taken at once, and its words when the next frame with a map shows where they end.
func (s *stackScan) scanFrames(at *stackPosition) {
	for floor := at.sp; at.pc != 0 && at.fp%wordSize == 0; {
		// Only morestack calls a function at the very top of a segment, and it leaves the preserved registers alone.
		isMorestack := false
		if previous := at.segment.previous; previous != nil && holdsFrame(previous, at.segment.previousSP, at.fp) {
			isMorestack = at.sp == at.segment.high
			s.visitWords(at.sp, at.segment.high)
			at.sp, at.segment = at.segment.previousSP, previous
		} else if !holdsFrame(at.segment, floor, at.fp) {
			break
		}
		if !isMorestack && !s.scanMappedFrame(at) {
			s.visitRegisters(at)
		}
		floor = at.fp + 2*wordSize
		at.pc, at.fp = readFrame(at.fp)
		at.runsOn = false
	}
	if at.pc == 0 {
		clear(at.registers[:]) // no function is left to own them
	}
	s.visitRest(at)
}

// visitRest takes every register and every word that is left.
func (s *stackScan) visitRest(at *stackPosition) {
	s.visitRegisters(at)
	for sp, segment := at.sp, at.segment; segment != nil; sp, segment = segment.previousSP, segment.previous {
		s.visitWords(sp, segment.high)
	}
}

func holdsFrame(segment *stackSegment, floor, fp uintptr) bool {
	return floor <= fp && fp <= segment.high-2*wordSize
}

func (s *stackScan) visitRegisters(at *stackPosition) {
	for i, register := range &at.registers {
		s.visit(register)
		at.registers[i] = 0
	}
}

// scanMappedFrame does nothing, and returns false, unless there is a map that fits the stack.
func (s *stackScan) scanMappedFrame(at *stackPosition) bool {
	call := s.calls.at(at.pc)
	if call.frame == 0 {
		return false
	}
	frame := varintReader{call.frame}
	sp := at.fp - frame.read()*wordSize
	callerSP := sp + frame.read()*wordSize
	if sp < at.sp || callerSP > at.segment.high {
		return false
	}
	s.visitWords(at.sp, sp)
	at.sp = callerSP
	if at.runsOn {
		s.visitOwnWords(at, sp, frame)
	}

	live := varintReader{call.liveSet}
	for index, mask := 0, live.read(); mask != 0; index, mask = index+1, mask>>1 {
		if mask&1 != 0 {
			s.visit(at.registers[index])
		}
	}
	for number := frame.read(); number != 0; number = frame.read() {
		at.registers[number-1] = wordAt(callerSP - frame.read()*wordSize)
	}
	first := len(s.variables.items)
	for range frame.read() {
		address := sp + frame.read()*wordSize
		depth, _ := s.depthOf(address)
		s.variables.add(stackVariable{address, depth, frame.read(), frame.read(), frame.read()})
	}
	for number := live.read(); number != 0; number = live.read() {
		if number&1 != 0 {
			s.visit(wordAt(sp + number/2*wordSize))
		} else {
			s.scanVariable(&s.variables.items[first+int(number/2-1)])
		}
	}
	return true
}

// visitOwnWords takes every word and register in which a function can have values of its own, since one that has run on
// may have moved them. Its callers' values stay where it has saved them, and are left to their maps.
func (s *stackScan) visitOwnWords(at *stackPosition, sp uintptr, saves varintReader) {
	var saved uint64 // by words below the caller's stack pointer
	for number := saves.read(); number != 0; number = saves.read() {
		s.visit(at.registers[number-1])
		saved |= 1 << saves.read()
	}
	for address := sp; address < at.sp; address += wordSize {
		if saved>>((at.sp-address)/wordSize)&1 == 0 {
			s.visit(wordAt(address))
		}
	}
}
