//go:build go1.21 && (linux || go1.25)

package p

type Alias[T any] = []T // ERROR "requires go1.23"

func old() {
	_ = min(1, 2)
	for range 3 { // ERROR "requires go1.22"
	}
	_ = new(1) // ERROR "requires go1.26"
}
