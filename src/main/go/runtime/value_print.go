package runtime

import (
	"internal/strconv"
	"unsafe"
)

// The compiler turns print and println into one call for each operand, between printlock and printunlock.

var (
	printMutex mutex

	// printDiversion receives the output in place of standard error, if it is set. The print lock guards it.
	printDiversion func(text string)
)

// printlock keeps other goroutines from printing. A goroutine may take it again while it holds it.
func printlock() {
	if minimal {
		return
	}
	acquirem()
	state := &getg().panics
	state.printDepth++
	if state.printDepth == 1 {
		lock(&printMutex)
	}
}

func printunlock() {
	if minimal {
		return
	}
	state := &getg().panics
	state.printDepth--
	if state.printDepth == 0 {
		unlock(&printMutex)
	}
	releasem(getg())
}

//go:noinline
func printstring(text string) {
	if printDiversion != nil {
		// No diversion keeps the text, and callers want their buffers to stay on the stack.
		printDiversion(*unescaped(&text))
		return
	}
	writeOutput(text)
}

// writeOutput writes to standard error, unless the program has taken that over.
func writeOutput(text string) {
	if overrideWrite != nil {
		overrideWrite(2, unsafe.Pointer(unescaped(unsafe.StringData(text))), int32(len(text)))
		return
	}
	writeError(text)
}

func printbytes(text []byte) {
	printstring(*(*string)(unsafe.Pointer(&text)))
}

func printbool(value bool) {
	if value {
		printstring("true")
	} else {
		printstring("false")
	}
}

func printint(value int64) {
	if value < 0 {
		printstring("-")
		value = -value
	}
	printuint(uint64(value))
}

func printuint(value uint64) {
	printDigits(value, 10)
}

func printhex(value uint64) {
	printstring("0x")
	printDigits(value, 16)
}

//go:noinline
func printDigits(value, base uint64) {
	var digits [32]byte
	printbytes(formatDigits(&digits, value, base))
}

// formatDigits has no operation that may panic, so that printing a number does not link the support for panics.
func formatDigits(digits *[32]byte, value, base uint64) []byte {
	count := 0
	for base != 0 {
		digit := byte(value%base) + '0'
		if digit > '9' {
			digit += 'a' - '9' - 1
		}
		count++
		digits[-count&31] = digit
		if value /= base; value == 0 {
			break
		}
	}
	return *(*[]byte)(unsafe.Pointer(&slice{unsafe.Pointer(&digits[-count&31]), count, count}))
}

//go:noinline
func decimal(value int, unsigned bool) string {
	var digits [32]byte
	sign := ""
	if value < 0 && !unsigned {
		sign, value = "-", -value
	}
	return sign + string(formatDigits(&digits, uint64(value), 10))
}

// printHexFloat prints a number exactly, in a small part of the code that decimals take.
func printHexFloat(value float64) {
	bits := *(*uint64)(unsafe.Pointer(&value))
	mantissa, exponent := bits&(1<<52-1), int(bits>>52&0x7ff)
	if value != value {
		print("NaN")
		return
	}
	print("+-"[bits>>63:][:1])
	if exponent == 0x7ff {
		print("Inf")
		return
	}
	if exponent != 0 {
		mantissa |= 1 << 52
	}
	for exponent = max(exponent, 1) - 1075; exponent != 0 && mantissa&1 == 0; exponent++ {
		mantissa >>= 1
	}
	printhex(mantissa)
	print("p", exponent)
}

func printfloat32(value float32) {
	printFloat(float64(value), 32)
}

func printfloat64(value float64) {
	printFloat(value, 64)
}

func printFloat(value float64, bits int) {
	var buffer [32]byte
	printbytes(strconv.AppendFloat(unescaped(&buffer)[:0], value, 'g', -1, bits))
}

func printcomplex64(value complex64) {
	printComplex(complex128(value), 64)
}

func printcomplex128(value complex128) {
	printComplex(value, 128)
}

func printComplex(value complex128, bits int) {
	var buffer [64]byte
	printbytes(strconv.AppendComplex(unescaped(&buffer)[:0], value, 'g', -1, bits))
}

func printpointer(p unsafe.Pointer) {
	printhex(uint64(uintptr(p)))
}

func printslice(s []byte) {
	print("[", len(s), "/", cap(s), "]", unsafe.SliceData(s))
}

func printinterface(typeWord, data unsafe.Pointer) {
	print("(", typeWord, ",", data, ")")
}

// printIndented prints a tab after each newline, so that no line of the text looks like part of a trace.
func printIndented(text string) {
	for {
		line, rest, found := cutAt(text, '\n')
		print(line)
		if !found {
			return
		}
		print("\n\t")
		text = rest
	}
}
