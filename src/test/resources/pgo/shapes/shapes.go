package shapes

type Shape interface {
	Measure(scale int) (size int, name string)
}

type Square struct{ Side int }

// Measure is too large to be inlined without a profile.
func (s Square) Measure(scale int) (int, string) {
	return Mix(Mix(Mix(Mix(Mix(Mix(s.Side, scale), 1), 2), 3), 4), 5), "square"
}

type Ring struct{ Calls int }

func (r *Ring) Measure(scale int) (int, string) {
	r.Calls++
	return scale, "ring"
}

//go:noinline
func Mix(a, b int) int { return a*31 + b }

func Double(n int) int {
	for range 200 {
		n = n*2 ^ n>>7
	}
	return n
}

func Largest[T int | string](a, b T) T {
	if a > b {
		return a
	}
	return b
}
