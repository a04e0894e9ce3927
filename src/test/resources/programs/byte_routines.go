// The assembly routines agree with plain loops at every short length and alignment.
package main

import (
	"bytes"
	"fmt"
	"math/rand/v2"
)

var checks int

func expect(what string, length int, right bool) {
	checks++
	if !right {
		panic(fmt.Sprint(what, " is wrong at length ", length))
	}
}

func slowIndex(text, wanted []byte) int {
	for start := 0; start+len(wanted) <= len(text); start++ {
		matched := 0
		for matched < len(wanted) && text[start+matched] == wanted[matched] {
			matched++
		}
		if matched == len(wanted) {
			return start
		}
	}
	return -1
}

func check(random *rand.Rand, length int) {
	original := make([]byte, length+80)
	for i := range original {
		original[i] = byte(1 + random.IntN(length/2+2)%255)
	}
	from, to := random.IntN(80), random.IntN(80)
	text := original[from : from+length]

	moved, cleared := bytes.Clone(original), bytes.Clone(original)
	copy(moved[to:to+length], moved[from:])
	clear(cleared[to : to+length])
	for i, b := range original {
		if to <= i && i < to+length {
			expect("copy or clear", length, moved[i] == text[i-to] && cleared[i] == 0)
		} else {
			expect("a neighbour", length, moved[i] == b && cleared[i] == b)
		}
	}

	twin := moved[to : to+length]
	expect("equality", length, bytes.Equal(text, twin) && bytes.Compare(text, twin) == 0)
	if length > 0 {
		twin[random.IntN(length)] = 0
		expect("order", length, !bytes.Equal(text, twin) && bytes.Compare(text, twin) == 1 && string(twin) < string(text))
	}

	for size := 1; size < 6; size++ {
		wanted := original[random.IntN(len(original)-size):][:size]
		expect("Index", length, bytes.Index(text, wanted) == slowIndex(text, wanted))
	}
	count := 0
	for _, b := range text {
		if b == original[0] {
			count++
		}
	}
	expect("Count", length, bytes.Count(text, original[:1]) == count)
}

func main() {
	random := rand.New(rand.NewPCG(1, 2))
	for length := range 300 {
		for range 8 {
			check(random, length)
		}
		check(random, 2000+length)
	}
	fmt.Println(checks, "checks")
}
