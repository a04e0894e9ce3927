package p

import "unsafe"

const (
	big   = 1 << 200
	third = 1.0 / 3
	huge  = 1e100000
)

// An array length is a compile-time assertion: each of these must be exactly one.
var (
	_ [1]int = [big >> 200]int{}
	_ [1]int = [third * 3]int{}
	_ [1]int = [huge / huge]int{}
	_ [1]int = [7 / 4]int{}
	_ [1]int = [-(-7 % 3)]int{}
	_ [1]int = [^uint8(254)]int{}
	_ [1]int = [imag((1 + 2i) / (2 - 1i))]int{}
	_ [1]int = [0x1p-2 * 4]int{}
	_ [1]int = [len(string(rune(0xD800))) - 2]int{}
	_ [1]int = [int(float32(1<<24+1)) - 1<<24 + 1]int{}
	_ [1]int = [max(0, 1.0, -'a')]int{}
	_ [1]int = [unsafe.Sizeof(struct {
		a int32
		b struct{}
	}{}) / 8]int{}
)

const (
	small uint8 = 127 * iota
	medium
	large
	tooLarge // ERROR "overflows"
)

var (
	_ int8    = 128       // ERROR "(overflows)"
	_ int     = 1.5       // ERROR "(truncated)"
	_ float32 = 1e39      // ERROR "(overflows)"
	_         = big       // ERROR "(overflows)"
	_         = -uint(1)  // ERROR "overflows uint"
	_         = 1 / 0.0   // ERROR "division by zero"
	_         = 1 << 600  // ERROR "constant overflow"
	_         = iota      // ERROR "outside constant declaration"
	_         = "abc"[3]  // ERROR "out of bounds"
	_         = int(0.25) // ERROR "cannot convert"
)

func array() [2]int { return [2]int{} }

const _ = len(array()) // ERROR "is not constant"

func shifts(n uint) {
	var _ int64 = 1.0 << n
	var _ float64 = 1 << n  // ERROR "must be integer"
	var _ uint8 = 256 << n  // ERROR "overflows uint8"
	_ = 1<<n + 1.5          // ERROR "must be integer"
	_ = n << -1             // ERROR "negative shift count"
	_ = make([]int, 1.0<<n) // an index is an int
}
