// Values of every shape cross between Go and assembly in both directions, on stacks that must grow.
package main

import (
	"runtime"
	"syscall"

	"example.com/convention/other"
)

func show(label string, values ...int64) {
	line := []byte(label)
	for _, value := range values {
		line = append(line, ' ')
		if value < 0 {
			line, value = append(line, '-'), -value
		}
		line = appendDigits(line, value)
	}
	syscall.Write(1, append(line, '\n'))
}

func appendDigits(line []byte, value int64) []byte {
	if value >= 10 {
		line = appendDigits(line, value/10)
	}
	return append(line, byte('0'+value%10))
}

type mixed struct {
	flag  bool
	small int16
	real  float32
	text  string
}

type record struct {
	tag   byte
	count int64
}

const step = 5

// These jump to the Go functions below them, so each value is moved to the stack and back, twice.
func relayMixed(a int8, m mixed, z complex128, e error) (mixed, int8, bool, complex128, error)
func relayMany(a, b, c, d, e, f, g, h, i, j int64, s []int64) (k, l, m, n, o, p, q, r, t int64)
func relayArrays(x byte, small [3]byte, large [17]int64) ([17]int64, uint16, [3]byte)

func goMixed(a int8, m mixed, z complex128, e error) (mixed, int8, bool, complex128, error) {
	return mixed{!m.flag, m.small * 2, m.real * 2, m.text + "!"}, a - 1, a < 0, z * 1i, e
}

func goMany(a, b, c, d, e, f, g, h, i, j int64, s []int64) (k, l, m, n, o, p, q, r, t int64) {
	return j, i, h, g, f, e, d, a + b + c, s[len(s)-1]
}

func goArrays(x byte, small [3]byte, large [17]int64) ([17]int64, uint16, [3]byte) {
	large[0], large[16] = large[16], large[0]
	return large, uint16(x) << 8, [3]byte{small[2], small[1], small[0]}
}

func lastOfHuge(huge [50000]int64) int64

func goLast(huge [50000]int64) int64 { return huge[49999] }

func boolByte(b bool) uint8
func overwriteRegisters()
func sumTo(n int64) int64
func hugeFrame(n int64) int64
func countPlusStep(r *record) int64
func tripleThenNegate(n int64) int64
func keptAcrossCollection(p *int64) int64
func thirdPrime() int64

func collect() {
	runtime.GC()
	for range 1000 {
		garbage = new(int64)
	}
}

var (
	garbage *int64
	primes  [4]int32 // these two get their values in assembly
	motto   string
	copied  = primes
)

func main() {
	m, a, negative, z, err := relayMixed(-3, mixed{false, -21, 1.25, "go"}, 2+3i, syscall.Errno(7))
	show("mixed", int64(boolByte(m.flag)), int64(m.small), int64(m.real*10), int64(len(m.text)), int64(a),
		int64(boolByte(negative)), int64(boolByte(!negative)), int64(real(z)), int64(imag(z)), int64(err.(syscall.Errno)))

	k, l, mm, n, o, p, q, r, t := relayMany(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, []int64{11, 12})
	show("many", k, l, mm, n, o, p, q, r, t)

	large, shifted, small := relayArrays(2, [3]byte{4, 5, 6}, [17]int64{0: 1, 8: 2, 16: 3})
	show("arrays", large[0], large[8], large[16], int64(shifted), int64(small[0]), int64(small[2]))

	sum, product, half, third := int64(0), int64(1), 0.0, 0.0
	for i := int64(1); i <= 10; i++ {
		overwriteRegisters()
		sum, product, half, third = sum+i, product*i, half+float64(i)/2, third+float64(3*i)
	}
	show("preserved", sum, product, int64(half), int64(third))

	results := make(chan int64)
	go func() { results <- sumTo(200_000) }()
	show("recursion", <-results)
	go func() { results <- hugeFrame(6) }()
	show("huge frame", <-results)
	go func() { results <- lastOfHuge([50000]int64{49999: 8}) }()
	show("huge argument", <-results)

	show("header", countPlusStep(&record{1, 37}))
	show("other package", tripleThenNegate(4), other.Triple(5))
	value := new(int64)
	*value = 99
	show("collector", keptAcrossCollection(value))
	show("data "+motto, int64(primes[3]), int64(copied[1]), thirdPrime())
}
