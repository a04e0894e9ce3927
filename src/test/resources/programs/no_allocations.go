// Phrases that Go programmers expect not to allocate.
package main

import "runtime"

type counter struct{ n int }

func (c *counter) Add(n int) { c.n += n }
func (c *counter) Sum() int  { return c.n }

type adder interface{ Add(int) }

func newAdder() adder { return &counter{} }

//go:noinline
func same[T string | []byte](a, b T) bool { return string(a) == string(b) }

//go:noinline
func fill(data []byte, n int) {
	for i := range data {
		data[i] = byte(n)
	}
}

// newBlock costs more than other functions may, if they are to be inlined.
func newBlock(n int) []byte {
	block := make([]byte, 64)
	fill(block, n)
	fill(block[8:], n+1)
	fill(block[16:], n+2)
	fill(block[24:], n+3)
	return block
}

var (
	long  = make([]byte, 100)
	table = map[string]int{}
	sink  int
	boxed [2]any
)

func count(name string, f func()) {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	for range 100 {
		f()
	}
	runtime.ReadMemStats(&after)
	if after.Mallocs-before.Mallocs >= 100 {
		panic(name + " allocates")
	}
}

func main() {
	count("an assertion to another interface", func() {
		a := newAdder()
		a.Add(2)
		if summer, ok := a.(interface{ Sum() int }); ok {
			sink += summer.Sum() + a.(interface{ Sum() int }).Sum()
		}
		if _, ok := a.(error); ok {
			panic("a counter is no error")
		}
	})
	count("a generic comparison as strings", func() {
		if same(long, long) {
			sink++
		}
	})
	count("a constructor", func() { sink += int(newBlock(1)[30]) })
	count("a key made of bytes", func() { sink += table[string(long)] })
	count("appending zeros", func() { long = append(long[:50], make([]byte, len(long)-50)...) })
	number, text := 2000, "text"
	count("constants that a closure captures", func() { boxed = [2]any{number, text} })
	if sink != 900 {
		panic(sink)
	}
}
