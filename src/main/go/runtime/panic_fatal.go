package runtime

import (
	"internal/abi"
	"internal/runtime/atomic"
	"unsafe"
)

// How a program dies: of a panic that nothing recovers, or of a fatal error.

var (
	// reportsBegun counts past 1 only if writing the report fails in turn, because the print lock is never released.
	reportsBegun int

	// panicsInReport counts the goroutines that are about to report a panic.
	panicsInReport atomic.Int32

	// crashOutput is one more than the file descriptor that gets a copy of the report, or 0.
	crashOutput atomic.Uintptr

	// tracebackChoice is the level that the program has asked for with debug.SetTraceback.
	tracebackChoice atomic.Int32
)

// The levels of GOTRACEBACK.
const (
	tracebackNone = iota
	tracebackSingle
	tracebackAll
	tracebackSystem // also shows the runtime's own frames
	tracebackCrash  // also ends by a signal, which may dump core
)

// throw ends the program because the runtime itself is in trouble.
//
//ugoc:noreturn
//go:noinline
func throw(message string) {
	dieOfError(message, max(tracebackLevel(), tracebackSystem))
}

// fatal ends the program because of a fault of its own that it may not recover from.
//
//ugoc:noreturn
//go:noinline
func fatal(message string) {
	dieOfError(message, tracebackLevel())
}

//ugoc:noreturn
func dieOfError(message string, level int32) {
	beginReport()
	print("fatal error: ")
	printIndented(message)
	print("\n")
	if isPrivileged() {
		exit(2)
	}
	endReport(level)
}

//ugoc:noreturn
func dieOfPanic(newest *unwinding) {
	panicsInReport.Add(1)
	describePanics(newest)
	beginReport()
	printPanics(newest)
	getg().panics.fault.print()
	endReport(tracebackLevel())
}

// beginReport silences and stops the rest of the program.
func beginReport() {
	claimOutput()
	reportsBegun++
	switch reportsBegun {
	case 1:
		freezeWorld()
	case 2:
		print("panic during panic\n")
	default:
		exit(2)
	}
}

// claimOutput keeps the print lock for good.
func claimOutput() {
	printlock()
	printDiversion = writeReport
}

func writeReport(text string) {
	writeOutput(text)
	if output := crashOutput.Load(); output != 0 {
		writeAll(output-1, text)
	}
}

// endReport prints the traces that the level asks for, and exits.
//
//ugoc:noreturn
//go:noinline
func endReport(level int32) {
	if level > tracebackNone && reportsBegun == 1 {
		showRuntimeFrames = level >= tracebackSystem
		print("\n")
		printRunningGoroutine(framePointer())
		if level >= tracebackAll {
			printOtherGoroutines()
		}
	}
	exitAfterReport(level)
}

//ugoc:noreturn
func exitAfterReport(level int32) {
	// A host would not expect its process to simply exit.
	if !bare && (level == tracebackCrash || isLibrary) {
		const abortSignal = 6
		dieBySignal(abortSignal)
	}
	exit(2)
}

func tracebackLevel() int32 {
	if bare {
		return max(tracebackSingle, tracebackChoice.Load())
	}
	if isPrivileged() {
		return tracebackChoice.Load()
	}
	// The environment sets a floor that the program cannot go below.
	return max(parseTraceback(gogetenv("GOTRACEBACK")), tracebackChoice.Load())
}

func parseTraceback(name string) int32 {
	switch name {
	case "", "single":
		return tracebackSingle
	case "all":
		return tracebackAll
	case "system":
		return tracebackSystem
	case "crash":
		return tracebackCrash
	}
	switch number, _ := parseNumber(name); {
	case number == 1:
		return tracebackAll
	case number > 1:
		return tracebackSystem
	}
	return tracebackNone // also for a name that means nothing, as under gc
}

//go:linkname setTraceback runtime/debug.SetTraceback
func setTraceback(level string) {
	tracebackChoice.Store(parseTraceback(level))
}

//go:linkname setCrashFD
func setCrashFD(descriptor uintptr) (previous uintptr) {
	return crashOutput.Swap(descriptor+1) - 1
}

// describePanics replaces each value that can describe itself by its description.
// That runs code of the program, so it comes before the program is stopped.
func describePanics(newest *unwinding) {
	defer func() {
		const complaint = "panic while printing panic value: "
		switch value := recover().(type) {
		case nil:
		case string:
			fatal(complaint + value)
		default:
			fatal(complaint + "type " + typeString(abi.TypeOf(value)))
		}
	}()
	for p := newest; p != nil; p = p.earlier {
		if earlier := p.earlier; earlier != nil && !p.isGoexit && !earlier.isGoexit {
			p.repeated = *efaceOf(&p.value) == *efaceOf(&earlier.value)
			earlier.repanicked = p.repeated
		}
		if p.repeated {
			continue
		}
		switch value := p.value.(type) {
		case error:
			p.value = value.Error()
		case interface{ String() string }:
			p.value = value.String()
		}
	}
}

// printPanics prints a line for each panic, the oldest first, and reports whether there was one.
func printPanics(p *unwinding) (printed bool) {
	if p == nil {
		return false
	}
	printed = printPanics(p.earlier)
	if p.isGoexit || p.repeated {
		return printed
	}
	if printed {
		print("\t")
	}
	print("panic: ")
	printPanicValue(*efaceOf(&p.value))
	switch {
	case p.recovered && p.repanicked:
		print(" [recovered, repanicked]")
	case p.recovered:
		print(" [recovered]")
	}
	print("\n")
	return true
}

func printPanicValue(value eface) {
	if value._type == nil {
		print("nil")
		return
	}
	kind, name := value._type.Kind(), typeString(value._type)
	before, after := "(", ")"
	switch {
	case kind > abi.Complex128 && kind != abi.String:
		print("(", name, ") ", value.data)
		return
	case packageOfType(value._type) == "":
		name, before, after = "", "", ""
	case kind == abi.String:
		before, after = `("`, `")`
	case kind == abi.Complex64 || kind == abi.Complex128:
		before, after = "", ""
	}
	print(name, before)
	printBasicValue(kind, value._type.Size_, value.data)
	print(after)
}

func printBasicValue(kind abi.Kind, size uintptr, p unsafe.Pointer) {
	switch kind {
	case abi.Bool:
		print(*(*bool)(p))
	case abi.Float32, abi.Float64, abi.Complex64, abi.Complex128:
		printFloatValue(kind, size, p)
	case abi.String:
		printIndented(*(*string)(p))
	default:
		var bits uint64
		moveWithoutBarrier(unsafe.Pointer(&bits), p, size)
		if unused := 64 - 8*size; kind <= abi.Int64 {
			print(int64(bits) << unused >> unused)
		} else {
			print(bits)
		}
	}
}

func printFloatValue(kind abi.Kind, size uintptr, p unsafe.Pointer) {
	if bare { // Decimals would be a third of a small kernel.
		isSingle := kind == abi.Float32 || kind == abi.Complex64
		for at := uintptr(0); at < size; {
			if isSingle {
				printHexFloat(float64(*(*float32)(unsafe.Add(p, at))))
				at += 4
			} else {
				printHexFloat(*(*float64)(unsafe.Add(p, at)))
				at += 8
			}
		}
		if kind >= abi.Complex64 {
			print("i")
		}
	} else {
		switch {
		case kind == abi.Float32:
			print(*(*float32)(p))
		case kind == abi.Float64:
			print(*(*float64)(p))
		case kind == abi.Complex64:
			print(*(*complex64)(p))
		default:
			print(*(*complex128)(p))
		}
	}
}
