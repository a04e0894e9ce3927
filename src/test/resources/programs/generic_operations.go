// Operations on type parameters take their meaning from the type argument, also where there is no core type.
package main

import (
	"fmt"
	"unsafe"
)

type text interface{ ~string | ~[]byte }

func tail[T text](s T) (T, byte, string, []byte) {
	return s[1:], s[0], string(s), append([]byte("<"), s...)
}

func poke[T [3]int | *[3]int | []int](s T, i int) (T, int) {
	s[i]++
	s[0] = s[2]
	return s, len(s) + func() T { return s }()[i]
}

func twice[T ~int8 | ~float32 | ~string](a, b T) (T, T, bool) {
	a += a + b
	return a, min(a, b), a < b
}

func top[T ~uint64 | ~float64]() T { return T(1 << 62) }

func shift[T, C ~int8 | ~uint64](x T, n C) T { return x<<n | 1<<n }

func sum[T ~int8](n T) (total T) {
	for i := range n {
		total += i
	}
	return
}

func layout[T any]() [3]uintptr {
	type inner struct {
		flag bool
		item T
	}
	var s struct {
		lead byte
		inner
	}
	return [...]uintptr{unsafe.Sizeof(s), unsafe.Alignof(s.item), unsafe.Offsetof(s.item)}
}

func classify[T any](x any) string {
	switch v := x.(type) {
	case T:
		return fmt.Sprint("T ", v)
	case []T, map[string]T:
		return "container"
	case nil:
		return "nil"
	}
	return "other"
}

type name string

func (n name) String() string { return "name " + string(n) }

func bind[T fmt.Stringer](x T) (bound func() string) {
	defer func() { fmt.Print("binding panicked: ", recover() != nil, "; ") }()
	return x.String
}

func postpone[T fmt.Stringer](x T) {
	reached := false
	defer func() { fmt.Println("reached:", reached, recover() != nil) }()
	defer x.String()
	reached = true
}

func build[P ~*E, E ~struct{ n int }]() []P { return []P{{n: 1}, {2}} }

func equal[T comparable](a T, b any) (result any) {
	defer func() {
		if r := recover(); r != nil {
			result = r
		}
	}()
	return any(a) == b && a == a
}

func main() {
	fmt.Println(tail("abc"))
	fmt.Println(tail([]byte("abc")))
	fmt.Println(poke([3]int{1, 2, 3}, 1))
	fmt.Println(poke(&[3]int{1, 2, 3}, 1))
	fmt.Println(poke([]int{1, 2, 3, 4}, 3))
	fmt.Println(twice[int8](100, 1))
	fmt.Println(twice[float32](0.1, 2))
	fmt.Println(twice[name]("a", "b"))
	fmt.Println(top[uint64](), top[float64](), shift[int8, uint64](3, 6), shift[uint64, int8](3, 64), sum[int8](100))
	fmt.Println(layout[byte](), layout[complex128](), layout[struct{}]())
	fmt.Println(classify[int](1), classify[fmt.Stringer](name("n")), classify[any](nil), classify[int]([]int{}))
	fmt.Println(bind(name("n"))())
	fmt.Println(bind[*name](nil) != nil)
	fmt.Println(bind[fmt.Stringer](nil) != nil)
	postpone[fmt.Stringer](nil)
	postpone[*name](nil)
	fmt.Println(*build[*struct{ n int }]()[1], equal(1, 1), equal[any]([]int{}, []int{}))
}
