// Package digits writes small numbers with a C routine. The routine calls nothing unknown, so ugoc inlines it, and
// the call costs nothing. To compare it with package strconv:
//
//	ugoc test -bench .
package digits

// #include "digits.h"
import "C"

// Write puts the digits of a number below 10000 into the buffer, and returns the part that they fill.
func Write(buffer *[4]byte, value uint) []byte {
	if value >= 10000 {
		panic("digits: the number has more than 4")
	}
	return buffer[:C.write_digits((*C.uchar)(&buffer[0]), C.uint(value))]
}
