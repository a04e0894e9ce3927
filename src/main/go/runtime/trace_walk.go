package runtime

import "unsafe"

// Every function keeps a frame pointer, which points to its caller's frame pointer and, a word later, to its return
// address. A trace follows that chain to a frame pointer of 0, and asks the PC table about each address.
//
// A walk allocates nothing on the heap, so it works when that is broken or full. Another goroutine's stack is walked
// only while the world is stopped or frozen.
//
// A trace approximates the source. It has inlined calls, but no arguments, no wrappers, and no code without
// lines. A goroutine that a signal has stopped in a function without its frame in place is shown without that
// function's caller.

// A stackWalk visits the frames of the source program, inlined ones too, from the innermost on.
type stackWalk struct {
	address uintptr // that the current frame of the machine code will go on at
	callPC  uintptr // that programs know the call before that address by
	place   place   // of the current frame; unknown only if the program has no PC table
	callee  place   // the frame before it, if that was inlined into it

	nextPC, nextFrame uintptr
}

// walkFrom starts in the function that pc returns to, whose frame pointer is fp.
func walkFrom(pc, fp uintptr) stackWalk {
	return stackWalk{nextPC: pc, nextFrame: fp}
}

// walkCallersOf starts at the caller of the function whose frame pointer is fp.
func walkCallersOf(fp uintptr) stackWalk {
	return walkFrom(readFrame(fp))
}

func readFrame(fp uintptr) (returnAddress, callerFP uintptr) {
	if fp == 0 || fp%wordSize != 0 {
		return 0, 0
	}
	frame := (*[2]uintptr)(unsafe.Pointer(fp))
	if isGoAssembly(frame[1] - 1) {
		return frame[1], frameOfAssembly(fp, frame[0])
	}
	return frame[1], frame[0]
}

func isGoAssembly(pc uintptr) bool {
	if !mayBeGoAssembly(pc) {
		return false
	}
	record := findPCRecord(pc)
	if record == nil {
		return false
	}
	file := place{record: record, scope: record.scope(0)}.file()
	return file[max(len(file)-2, 0):] == ".s"
}

// frameOfAssembly doubts the link to a routine, which may have had anything in the frame pointer's register. It then
// takes the next words above the callee's frame that look like a frame.
func frameOfAssembly(calleeFP, link uintptr) uintptr {
	const largestFrame, reach = 1 << 20, 4 << 10
	isFrameAbove := func(below, fp uintptr) bool {
		return fp-below-1 < largestFrame && fp%wordSize == 0 && findPCRecord(*(*uintptr)(unsafe.Pointer(fp + wordSize))-1) != nil
	}
	if isFrameAbove(calleeFP, link) {
		return link
	}
	for fp := calleeFP + 2*wordSize; fp < calleeFP+reach; fp += wordSize {
		if isFrameAbove(calleeFP, fp) && isFrameAbove(fp, *(*uintptr)(unsafe.Pointer(fp))) {
			return fp
		}
	}
	return 0
}

// next moves to the next frame that the programmer knows of, and reports whether there is one.
func (w *stackWalk) next() bool {
	for w.step() {
		if w.place.isKnown() && !isGlue(w.place) || len(pcRecords()) == 0 {
			return true
		}
	}
	return false
}

func (w *stackWalk) step() bool {
	if w.place.isKnown() && w.place.isInlined() {
		w.callee, w.place = w.place, w.place.caller()
		return true
	}
	if w.nextPC == 0 {
		return false
	}
	// The return address may be the start of another line, so look at the last byte of the call.
	call := callPlaceAt(w.nextPC - 1)
	w.address, w.callPC, w.place, w.callee = w.nextPC, call.pc, call.place, place{}
	w.nextPC, w.nextFrame = readFrame(w.nextFrame)
	return true
}

// pc returns what programs know the current frame by.
func (w *stackWalk) pc() uintptr {
	if w.callee.isKnown() {
		return w.callee.pcOfInlining()
	}
	return w.callPC
}

// isGlue reports whether a function only stands between a caller and the callee that the source names.
func isGlue(p place) bool {
	switch function, file := p.initials(); {
	case file == '<':
		return p.isWrapper() || p.record.isNative()
	case function == 'i':
		// Programs take a map operation for one function of the runtime, and skip frames by that prefix.
		return startsWith(p.function(), "internal/runtime/maps.")
	case function != 'r':
		return false
	}
	switch p.function() {
	case "runtime.leaveDeferFrame", "runtime.(*panicState).finishGoexit", "runtime.reflectcall", "runtime.panicNilField",
		"runtime.(*callbackQueue).run", "runtime.(*callbackQueue).callNext",
		"reflect.enterMadeFunc", "reflect.enterMethodValue", "reflect.callReflect", "reflect.callMethod":
		return true
	}
	return false
}

// skip passes over frames.
func (w *stackWalk) skip(frames int) {
	for ; frames > 0 && w.next(); frames-- {
	}
}

// collect lists the PCs of the frames that are left, and returns how many had room.
func (w *stackWalk) collect(pcs []uintptr) (count int) {
	for ; count < len(pcs) && w.next(); count++ {
		pcs[count] = w.pc()
	}
	return count
}

// showRuntimeFrames adds the runtime's unexported functions to printed traces.
var showRuntimeFrames bool

// nextShown moves to the next frame that belongs in a printed trace.
// A panic counts only below a frame that does, where it explains why a deferred call is running.
func (w *stackWalk) nextShown(isFirst bool) bool {
	const prefix = "runtime."
	for w.next() {
		if !w.place.isKnown() || showRuntimeFrames {
			return true
		}
		name := w.place.function()
		if !startsWith(name, prefix) || name == "runtime.gopanic" && !isFirst {
			return true
		}
		if initial := name[len(prefix)]; 'A' <= initial && initial <= 'Z' {
			return true
		}
	}
	return false
}

// printTraceback prints the function that pc returns to, whose frame pointer is fp, and its callers.
// Of a very deep stack it prints both ends.
func printTraceback(pc, fp uintptr) {
	const framesAtEachEnd = 50
	total := 0
	for walk := walkFrom(pc, fp); walk.nextShown(total == 0); {
		total++
	}
	walk := walkFrom(pc, fp)
	// Parsers expect a frame under each goroutine. One that is about to start or to end has only hidden ones.
	for total == 0 && walk.step() {
		if walk.place.isKnown() {
			printFrame(walk.address, walk.place)
		}
	}
	for index := 0; walk.nextShown(index == 0); index++ {
		switch {
		case index < framesAtEachEnd || index >= total-framesAtEachEnd:
			printFrame(walk.address, walk.place)
		case index == framesAtEachEnd:
			print("...", total-2*framesAtEachEnd, " frames elided...\n")
		}
	}
}

func printFrame(pc uintptr, p place) {
	switch {
	case !p.isKnown():
		print("?()\n")
	case p.function() == "runtime.gopanic":
		print("panic(...)\n")
	case p.isInlined():
		print(p.function(), "(...)\n")
	default:
		print(p.function(), "()\n")
	}
	printPosition(pc, p)
}

func printPosition(pc uintptr, p place) {
	if !p.isKnown() {
		print("\t?:0 pc=", unsafe.Pointer(pc), "\n")
		return
	}
	print("\t", p.file(), ":", p.line)
	if !p.isInlined() {
		print(" +")
		printhex(uint64(pc - p.record.entry()))
	}
	print("\n")
}

// printCreatedBy prints where a goroutine was started. The pc follows the go statement, or is 0.
func printCreatedBy(pc uintptr, parentID uint64) {
	walk := walkFrom(pc, 0)
	if !walk.nextShown(true) || !walk.place.isKnown() {
		return
	}
	print("created by ", walk.place.function())
	if parentID != 0 {
		print(" in goroutine ", parentID)
	}
	print("\n")
	printPosition(walk.address, walk.place)
}

// printRunningGoroutine prints the calling goroutine, from the caller of the function whose frame pointer is fp.
func printRunningGoroutine(fp uintptr) {
	self := getg()
	printGoroutineHeader(self)
	printTraceback(readFrame(fp))
	printCreatedBy(self.createdAt, self.parentID)
}

// unfilledCapture is the rest of the buffer that Stack is filling. The print lock guards it.
var unfilledCapture []byte

// Stack writes a trace of the calling goroutine, and of all others if asked to, and returns the number of bytes.
//
//go:noinline
func Stack(buffer []byte, all bool) (length int) {
	fp := framePointer()
	capture := func() {
		printlock()
		unfilledCapture, printDiversion = *unescaped(&buffer), captureText
		printRunningGoroutine(fp)
		if all {
			printOtherGoroutines()
		}
		length = len(buffer) - len(unfilledCapture)
		unfilledCapture, printDiversion = nil, nil
		printunlock()
	}
	if all {
		withWorldStopped(*unescaped(&capture))
	} else {
		capture()
	}
	return length
}

func captureText(text string) {
	unfilledCapture = unfilledCapture[copy(unfilledCapture, text):]
}
