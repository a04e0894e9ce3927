// A large function that is always called with one constant invites LLVM to make a copy of it with another signature.
// Its arguments must still arrive when the stack grows at its entry.
//
// stderr: wrong: 0
package main

var calls int

//go:noinline
func touch(x int) int { calls++; return x }

func mix(m, scale float64) float64 { return m*m*3 + m/7 - m*scale }

func mix4(m, s float64) float64 { return mix(mix(mix(mix(m, s), s), s), s) }

func deep(n int) (wrong int) {
	if n == 0 {
		return 0
	}
	work := func(s float64, a, b, c, d, e, f int) int {
		m := s
		m = mix4(mix4(mix4(mix4(m, s), s), s), s)
		m = mix4(mix4(mix4(mix4(m, s), s), s), s)
		m = mix4(mix4(mix4(mix4(m, s), s), s), s)
		m = mix4(mix4(mix4(mix4(m, s), s), s), s)
		m = mix4(mix4(mix4(mix4(m, s), s), s), s)
		m = mix4(mix4(mix4(mix4(m, s), s), s), s)
		m = mix4(mix4(mix4(mix4(m, s), s), s), s)
		m = mix4(mix4(mix4(mix4(m, s), s), s), s)
		a = touch(touch(touch(touch(touch(a)))))
		a = touch(touch(touch(touch(touch(a)))))
		a = touch(touch(touch(touch(touch(a)))))
		a = touch(touch(touch(touch(touch(a)))))
		return a + int(m) + b + c + d + e + f + n
	}
	if work(0, n, n, n, n, n, n+1) != 7*n+1 || work(0, n, n, n, n, n, n) != 7*n {
		wrong++
	}
	return wrong + touch(deep(n-1))
}

func main() {
	done := make(chan int)
	go func() { done <- deep(20000) }()
	println("wrong:", <-done)
}
