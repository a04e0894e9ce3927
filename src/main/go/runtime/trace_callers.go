package runtime

import (
	"internal/runtime/sys"
	"unsafe"
)

// Caller returns the position of a call on the calling goroutine's stack:
// for a skip of 0 the call of Caller, for 1 the call of the function that calls Caller, and so on.
//
//go:noinline
func Caller(skip int) (pc uintptr, file string, line int, ok bool) {
	walk := walkCallersOf(framePointer())
	walk.skip(skip)
	if !walk.next() || !walk.place.isKnown() {
		return 0, "", 0, false
	}
	return walk.pc() - 1, walk.place.file(), walk.place.line, true
}

// Callers fills pcs with a PC for each frame on the calling goroutine's stack, and returns their number.
// It leaves out the first skip frames, of which Callers itself is the first. CallersFrames interprets them.
//
//go:noinline
func Callers(skip int, pcs []uintptr) int {
	walk := walkFrom(returnAddress(), framePointer())
	walk.skip(skip)
	return walk.collect(pcs)
}

//go:noinline
func returnAddress() uintptr {
	return sys.GetCallerPC()
}

// A Frame is one call on a stack.
type Frame struct {
	PC       uintptr // within the call
	Func     *Func   // nil if the function is unknown, or inlined into another that the stack shows
	Function string  // with its package's path
	File     string
	Line     int
	Entry    uintptr // of the function, or of the one that it is inlined into
}

// Frames iterates over the result of Callers.
type Frames struct {
	pcs []uintptr
}

// CallersFrames returns the frames of PCs that Callers has listed, or of functions' entries.
// They must not change while it is in use.
func CallersFrames(pcs []uintptr) *Frames {
	return &Frames{pcs}
}

// Next returns the next frame, and whether another follows it.
func (frames *Frames) Next() (frame Frame, more bool) {
	if !frames.skipUnknown() {
		return Frame{}, false
	}
	pc := frames.pcs[0]
	frames.pcs = frames.pcs[1:]
	p := placeMeantBy(pc)
	frame.PC = max(pc-1, p.record.entry())
	frame.Function, frame.File, frame.Line, frame.Entry = p.function(), p.file(), p.line, p.record.entry()
	// Wrappers are hidden, so this is how runtime/pprof learns that a frame of the machine code ends here.
	outer := p.caller()
	for outer.isKnown() && outer.isWrapper() {
		outer = outer.caller()
	}
	if !outer.isKnown() {
		frame.Func = funcOf(p)
	}
	return frame, frames.skipUnknown()
}

// skipUnknown drops PCs that lead to no function, and reports whether any are left.
func (frames *Frames) skipUnknown() bool {
	for len(frames.pcs) > 0 && !placeMeantBy(frames.pcs[0]).isKnown() {
		frames.pcs = frames.pcs[1:]
	}
	return len(frames.pcs) > 0
}

// A Func is a function of the running program.
type Func struct {
	// A *Func is really a *pcScope, so it needs no allocation, and two for the same function are equal.
	_ struct{}
}

// FuncForPC returns the function that holds an address, or nil. Of inlined functions it returns the innermost.
func FuncForPC(pc uintptr) *Func {
	return funcOf(placeMeantBy(pc))
}

// placeMeantBy takes a function's entry, a return address, or one less. What follows a call may belong to any inlined
// function, so it looks a byte back, which in both of the last two cases is within the call.
func placeMeantBy(pc uintptr) place {
	p := placeOf(pc)
	if !p.isKnown() || pc != p.record.entry() {
		return placeOf(pc - 1)
	}
	// The entry stands for the function itself, even if its first instruction comes from an inlined call.
	for p.isInlined() {
		p = p.caller()
	}
	return p
}

// Name returns the function's name, with its package's path.
func (f *Func) Name() string {
	if f == nil {
		return ""
	}
	return placeOfFunc(f).function()
}

// Entry returns the address of the function, or of the one that it is inlined into.
func (f *Func) Entry() uintptr {
	return placeOfFunc(f).record.entry()
}

// FileLine returns the source position of an address in the function.
func (f *Func) FileLine(pc uintptr) (file string, line int) {
	p := placeMeantBy(pc)
	if !p.isKnown() {
		return "?", 0
	}
	return p.file(), p.line
}

func funcOf(p place) *Func {
	return (*Func)(unsafe.Pointer(p.scope))
}

// placeOfFunc finds the record that a scope lies in, which is the last one that starts before it.
func placeOfFunc(f *Func) place {
	records := pcRecords()
	for len(records) > 1 {
		if middle := len(records) / 2; uintptr(unsafe.Pointer(pcRecordAt(records[middle]))) < uintptr(unsafe.Pointer(f)) {
			records = records[middle:]
		} else {
			records = records[:middle]
		}
	}
	return place{record: pcRecordAt(records[0]), scope: (*pcScope)(unsafe.Pointer(f))}
}
