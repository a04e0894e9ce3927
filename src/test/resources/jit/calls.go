// Package calls is no command, and has no main.
package calls

import "unsafe"

type celsius float32

type failure string

func (f failure) Error() string { return string(f) }

var initialized = map[string]int{"answer": 42}

func lookup(key string) int { return initialized[key] }

func kinds(a int8, b uint64, c celsius, d float64, e bool, f string) (int8, uint64, celsius, float64, bool, string) {
	return a, b, c, d, !e, f + "!"
}

// many has more arguments and results than there are registers.
func many(a, b, c, d, e, f string) (string, string, string, string, string, string) {
	return f, e, d, c, b, a
}

func checked(n int) (int, error) {
	if n < 0 {
		return 0, failure("negative")
	}
	return n, nil
}

func nothing() { println("aside") }

func concurrent(n int) int {
	results := make(chan int)
	go func() { results <- 2 * n }()
	return <-results
}

func wild() { *(*int)(unsafe.Pointer(uintptr(1 << 20))) = 1 }

func identity[T any](x T) T { return x }

func sum(numbers ...int) int { return len(numbers) }

func list() []int { return nil }
