//ugoc:rename FMA softwareFMA RoundToEven softwareRoundToEven

package math

import "internal/cpu"

// These stand for instructions that the processor may lack. The compiler drops the tests for them where GOAMD64 allows.
func roundsdToEven(x float64) float64
func roundsdDown(x float64) float64
func roundsdUp(x float64) float64
func roundsdToZero(x float64) float64
func vfmadd(x, y, z float64) float64

func RoundToEven(x float64) float64 {
	if cpu.X86.HasSSE41 {
		return roundsdToEven(x)
	}
	return softwareRoundToEven(x)
}

func Floor(x float64) float64 {
	if cpu.X86.HasSSE41 {
		return roundsdDown(x)
	}
	return floor(x)
}

func Ceil(x float64) float64 {
	if cpu.X86.HasSSE41 {
		return roundsdUp(x)
	}
	return ceil(x)
}

func Trunc(x float64) float64 {
	if cpu.X86.HasSSE41 {
		return roundsdToZero(x)
	}
	return trunc(x)
}

func FMA(x, y, z float64) float64 {
	if cpu.X86.HasFMA {
		return vfmadd(x, y, z)
	}
	return softwareFMA(x, y, z)
}

// multiplyAdd rounds only once where that costs nothing.
func multiplyAdd(x, y, z float64) float64 {
	if cpu.X86.HasFMA {
		return vfmadd(x, y, z)
	}
	return x*y + z
}

// Exp uses Shibata's method, and rounds at the same steps as gc does. The portable method is as exact, but programs
// would print other last digits, also for Pow, Sinh, Erf and the other functions that call Exp.
func Exp(x float64) float64 {
	const (
		// The first part of ln 2 is so short that its multiples are exact.
		ln2High = 0x1.62e42fefa3p-1
		ln2Low  = Ln2 - ln2High
		// A sum of this size has no room for a fraction, so adding it rounds.
		rounder = 3 << 51
	)
	switch {
	case x < -746:
		return 0
	case !(x < 710):
		return x * MaxFloat64 // infinity, unless x is NaN
	}

	// With x = k*ln 2 + 16*r, the result is 2**k * (e**r)**16, and r is small enough for a short series.
	k := x*Log2E + rounder - rounder
	r := multiplyAdd(k, -ln2Low, multiplyAdd(k, -ln2High, x)) / 16
	series := 1.0 / 40320
	for _, coefficient := range [...]float64{1.0 / 5040, 1.0 / 720, 1.0 / 120, 1.0 / 24, 1.0 / 6, 1.0 / 2, 1} {
		series = multiplyAdd(series, r, coefficient)
	}

	// Squaring only the excess over 1 keeps its low digits.
	excess := r * series
	for range 3 {
		excess *= excess + 2
	}
	power := multiplyAdd(excess, excess+2, 1)

	// At both ends of the range 2**k is no float64, but its halves are.
	half := int(k) >> 1
	return power * powerOfTwo(half) * powerOfTwo(int(k)-half)
}

func powerOfTwo(exponent int) float64 {
	return Float64frombits(uint64(exponent+bias) << shift)
}
