package runtime

import "unsafe"

// The runtime cannot walk C's frames, but a program may give it C functions that can. Their arguments are these structs.
type (
	cTraceRequest struct {
		context, signalContext uintptr
		pcs                    *uintptr
		capacity               uintptr
	}
	cSymbolRequest struct {
		pc       uintptr
		file     *byte
		line     uintptr
		function *byte
		entry    uintptr
		more     uintptr // not 0 if the function was inlined, so that the same PC has another frame
		data     uintptr
	}
)

type cTraceFunctions struct {
	traceback, context, symbolizer unsafe.Pointer
}

var cTracer cTraceFunctions

// SetCgoTraceback registers C functions that list and name the C frames in which a signal has ended the program.
// Other traces show only Go frames, so the context function is never called.
func SetCgoTraceback(version int, traceback, context, symbolizer unsafe.Pointer) {
	if version != 0 {
		panic("unsupported version")
	}
	replaces := func(old, new unsafe.Pointer) bool { return old != nil && old != new }
	if replaces(cTracer.traceback, traceback) || replaces(cTracer.context, context) ||
		replaces(cTracer.symbolizer, symbolizer) {
		panic("call SetCgoTraceback only once")
	}
	cTracer = cTraceFunctions{traceback, context, symbolizer}
}

// printCFrames runs on the signal stack, which has room for C.
func printCFrames(signalContext unsafe.Pointer) {
	if cTracer.traceback == nil {
		return
	}
	var pcs [32]uintptr
	trace := cTraceRequest{0, uintptr(signalContext), &unescaped(&pcs)[0], uintptr(len(pcs))}
	callGoAt(uintptr(cTracer.traceback), unsafe.Pointer(unescaped(&trace)))

	print("\n")
	var symbol cSymbolRequest
	for _, pc := range untilZero(pcs[:]) {
		for symbol.pc = pc; printCFrame(unescaped(&symbol)); {
		}
	}
	symbol.pc = 0 // lets the symbolizer free what it has kept
	symbolize(unescaped(&symbol))
}

func printCFrame(symbol *cSymbolRequest) (more bool) {
	symbolize(symbol)
	if symbol.function != nil {
		print(cString(symbol.function), "\n\t")
	} else {
		print("non-Go function\n\t")
	}
	if symbol.file != nil {
		print(cString(symbol.file), ":", symbol.line, " ")
	}
	print("pc=")
	printhex(uint64(symbol.pc))
	print("\n")
	return symbol.more != 0
}

func symbolize(symbol *cSymbolRequest) {
	if cTracer.symbolizer != nil {
		callGoAt(uintptr(cTracer.symbolizer), unsafe.Pointer(symbol))
	}
}
