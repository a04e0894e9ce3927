// Each loop has the only reference to what it walks, and gives LLVM a reason to keep an address that is outside it.
// again: GODEBUG=gcstress=2
package main

import "runtime"

var sink []byte

//go:noinline
func filled[T byte | int32 | int](n int) []T {
	s := make([]T, n)
	for i := range s {
		s[i] = T(i%7 + 1)
	}
	return s
}

// reuse frees what is not held, and overwrites it.
//
//go:noinline
func reuse(n int) {
	scrub(4)
	collect()
	for range 4 {
		sink = make([]byte, n)
		for i := range sink {
			sink[i] = 100
		}
	}
}

// Called by name, runtime.GC would be told what its caller has alive.
var collect = runtime.GC

//go:noinline
func scrub(depth int) (words [16]uintptr) {
	if depth > 0 {
		words = scrub(depth - 1)
	}
	return words
}

//go:noinline
func lookAhead(n int) (sum int) {
	for s := filled[byte](n); len(s) > 1; s = s[1:] {
		if len(s) > 5 && s[3] == 'x' && s[4] == 'y' && s[5] == 'z' {
			sum += 1000
		}
		sum += int(s[0])
		reuse(n)
	}
	return sum
}

//go:noinline
func shifted(from, n int) (sum int) {
	s := filled[byte](n)
	for i := from; i < from+n; i++ {
		sum += int(s[i-from])
		reuse(n)
	}
	return sum
}

//go:noinline
func backwards(n int) (sum int) {
	s := filled[int32](n)
	for i := n - 1; i >= 0; i -= 3 {
		if i > 4 {
			sum += int(s[i-5])
		}
		sum += int(s[i])
		reuse(4 * n)
	}
	return sum
}

// The walk changes from one object to another, so its base is a variable too.
//
//go:noinline
func changing(n int) (sum int) {
	s := filled[byte](n)
	for range 3 * n {
		if len(s) > 6 && s[4] == 'x' && s[5] == 'y' && s[6] == 'z' {
			sum += 1000
		}
		sum += int(s[0])
		if s = s[1:]; len(s) == 0 {
			s = filled[byte](n)
		}
		reuse(n)
	}
	return sum
}

// The addresses are computed several at a time, in vector registers.
//
//go:noinline
func addresses(from, n int) (sum int) {
	s, pointers := filled[int](n), make([]*int, n)
	for i := from; i < from+n; i++ {
		pointers[i-from] = &s[i-from]
	}
	reuse(8 * n)
	for _, p := range pointers {
		sum += *p
	}
	return sum
}

func main() {
	if a, b, c, d, e := lookAhead(16), shifted(1000, 16), backwards(16), changing(8), addresses(500, 16); a != 57 || b != 59 || c != 35 || d != 87 || e != 59 {
		println(a, b, c, d, e)
		panic("read the bytes of another object")
	}
}
