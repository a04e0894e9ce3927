package runtime

import "unsafe"

const (
	floatSignBit      = 1 << 63
	floatInfinityBits = 0x7FF << 52
)

func floatBits(x float64) uint64     { return *(*uint64)(unsafe.Pointer(&x)) }
func floatOfBits(x uint64) float64   { return *(*float64)(unsafe.Pointer(&x)) }
func magnitude(x float64) float64    { return floatOfBits(floatBits(x) &^ floatSignBit) }
func signedAs(x, as float64) float64 { return floatOfBits(floatBits(x) | floatBits(as)&floatSignBit) }
func isInfinite(x float64) bool      { return floatBits(magnitude(x)) == floatInfinityBits }

// complex128div divides by Smith's method, which scales by the divisor's larger part and so avoids needless overflow.
func complex128div(dividend, divisor complex128) complex128 {
	a, b, c, d := real(dividend), imag(dividend), real(divisor), imag(divisor)
	var x, y float64
	if magnitude(c) >= magnitude(d) {
		slope := d / c
		scale := c + slope*d
		x, y = (a+b*slope)/scale, (b-a*slope)/scale
	} else {
		slope := c / d
		scale := d + slope*c
		x, y = (a*slope+b)/scale, (b*slope-a)/scale
	}
	if x == x || y == y {
		return complex(x, y)
	}

	// Both parts are NaN. Annex G of the C standard lists when the quotient is infinite or zero all the same.
	infinity := floatOfBits(floatInfinityBits)
	switch {
	case divisor == 0 && (a == a || b == b):
		return complex(signedAs(infinity, c)*a, signedAs(infinity, c)*b)
	case isComplexInfinite(dividend) && isComplexFinite(divisor):
		return scaledDirection(infinity, directionOfInfinity(dividend), divisor)
	case isComplexFinite(dividend) && isComplexInfinite(divisor):
		return scaledDirection(0, dividend, directionOfInfinity(divisor))
	}
	return complex(x, y)
}

func isComplexInfinite(z complex128) bool {
	return isInfinite(real(z)) || isInfinite(imag(z))
}

func isComplexFinite(z complex128) bool {
	return z-z == 0
}

// directionOfInfinity makes each infinite part 1 and each other part 0, and keeps the signs.
func directionOfInfinity(z complex128) complex128 {
	x, y := 0.0, 0.0
	if isInfinite(real(z)) {
		x = 1
	}
	if isInfinite(imag(z)) {
		y = 1
	}
	return complex(signedAs(x, real(z)), signedAs(y, imag(z)))
}

// scaledDirection multiplies by scale a number that points the way the quotient does.
func scaledDirection(scale float64, dividend, divisor complex128) complex128 {
	a, b, c, d := real(dividend), imag(dividend), real(divisor), imag(divisor)
	return complex(scale*(a*c+b*d), scale*(b*c-a*d))
}
