package digits

import (
	"strconv"
	"testing"
)

func TestWrite(t *testing.T) {
	var buffer [4]byte
	for value := range 10000 {
		if got, want := string(Write(&buffer, uint(value))), strconv.Itoa(value); got != want {
			t.Fatalf("got %q, want %q", got, want)
		}
	}
}

// spread visits all numbers below 10000 in a scattered order.
func spread(i int) int { return int(uint(i) * 7919 % 10000) }

func BenchmarkC(b *testing.B) {
	var buffer [4]byte
	for i := 0; b.Loop(); i++ {
		Write(&buffer, uint(spread(i)))
	}
}

func BenchmarkItoa(b *testing.B) {
	for i := 0; b.Loop(); i++ {
		strconv.Itoa(spread(i))
	}
}

// AppendInt does not allocate, so it is the closer rival.
func BenchmarkAppendInt(b *testing.B) {
	var buffer [4]byte
	for i := 0; b.Loop(); i++ {
		strconv.AppendInt(buffer[:0], int64(spread(i)), 10)
	}
}
