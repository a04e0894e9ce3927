// The mode that collects at each instruction leaves alone the registers that a write barrier keeps. At -Os each is a call.
//
// flags: -Os
// env: GODEBUG=gcstress=2

//go:build amd64

package main

type pair struct{ first, second *int }

//go:noinline
func fill(p *pair, first *int) int {
	p.first = first
	return *first
}

var kept = new(pair)

func main() {
	number := 7
	if fill(kept, &number) != 7 || kept.first != &number {
		panic("a register was lost")
	}
}
