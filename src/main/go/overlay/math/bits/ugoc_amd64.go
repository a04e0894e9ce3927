package bits

// divq stands for the instruction, which divides two words by one.
func divq(high, low, divisor uint64) uint64

func Div64(high, low, divisor uint64) (quotient, remainder uint64) {
	if divisor == 0 {
		panic(divideError)
	}
	if high >= divisor {
		panic(overflowError)
	}
	quotient = divq(high, low, divisor)
	return quotient, low - quotient*divisor
}
