// Each function uses instructions whose operands go in another order, or have another width, in GNU syntax. Its result
// is compared with Go's on many inputs.
package main

import (
	"math"
	"math/bits"
	"syscall"
)

func compare(a, b int64) (less bool, smaller int64, below uint8)
func divide(a, b int64) (quotient, remainder int64)
func multiplyAdd(a, b, c uint64) (high, low uint64)
func extend(a uint64) (signed8, signed32 int64, unsigned16 uint64)
func shifts(a, b uint64, count uint8) (rotated uint32, joined uint64)
func constants(a uint64) uint64
func lookUp(index int) uint16
func hypotenuse(a, b float64) float64
func truncate(a float32, limit float64) (whole int64, exceeds bool)
func sumLanes(a, b *[4]uint32) [4]uint32
func encoded(a uint64) uint64
func write(text string) int

func check(what string, ok bool) {
	if !ok {
		panic(what)
	}
}

func main() {
	state := uint64(1)
	next := func() uint64 {
		state = state*6364136223846793005 + 1442695040888963407
		return bits.RotateLeft64(state, 23)
	}
	for range 1000 {
		a, b, c := next(), next(), next()
		less, smaller, below := compare(int64(a), int64(b))
		check("compare", less == (int64(a) < int64(b)) && smaller == min(int64(a), int64(b)) && (below == 1) == (a < b))

		divisor := int64(b)>>40 | 1
		quotient, remainder := divide(int64(a), divisor)
		check("divide", quotient == int64(a)/divisor && remainder == int64(a)%divisor)

		high, low := multiplyAdd(a, b, c)
		wantHigh, wantLow := bits.Mul64(a, b)
		wantLow, carry := bits.Add64(wantLow, c, 0)
		check("multiplyAdd", high == wantHigh+carry && low == wantLow)

		signed8, signed32, unsigned16 := extend(a)
		check("extend", signed8 == int64(int8(a)) && signed32 == int64(int32(a)) && unsigned16 == uint64(uint16(a)))

		rotated, joined := shifts(a, b, uint8(c%32))
		check("shifts", rotated == bits.RotateLeft32(uint32(a), -int(c%32)) && joined == a<<12|b>>52)

		check("constants", constants(a) == uint64(uint32((a+0x123456)^0x0123456789abcdef)&0xff00ff00+0xd76aa478)-5)
		check("lookUp", lookUp(int(a%3)) == [...]uint16{'a', 0o17, 1<<15 | 3}[a%3])

		x, y := float64(a%1000), float64(b%1000)
		check("hypotenuse", hypotenuse(x, y) == math.Sqrt(x*x+y*y)/0.3-1.5)
		whole, exceeds := truncate(float32(-x/8), -y/8)
		check("truncate", whole == int64(-x/8) && exceeds == (x < y))

		first, second := [4]uint32{uint32(a), 1, 2, uint32(c)}, [4]uint32{uint32(b), 3, 4, uint32(c)}
		check("sumLanes", sumLanes(&first, &second) == [4]uint32{uint32(a + b), 4, 6, uint32(c + c)})
		check("encoded", encoded(a) == bits.ReverseBytes64(a))
	}
	syscall.Exit(write("all agree\n") - 10)
}
