// Instances that come out alike share their code, and those that only seem to must not.
package main

import (
	"cmp"
	"fmt"
	"runtime"
	"slices"
)

type (
	first  struct{ id int }
	second struct{ name string }
)

func (f *first) key() int  { return f.id }
func (s *second) key() int { return len(s.name) }

type keyed interface{ key() int }

func sorted[T keyed](items ...T) []T {
	slices.SortFunc(items, func(a, b T) int { return cmp.Compare(a.key(), b.key()) })
	return items
}

// Only the end of the cycle knows the type.

//go:noinline
func even[T any](value T, depth int) string {
	if depth == 0 {
		return "even"
	}
	return odd(value, depth-1)
}

//go:noinline
func odd[T any](value T, depth int) string {
	if depth == 0 {
		return describe(value)
	}
	return even(value, depth-1)
}

//go:noinline
func describe[T any](value T) string { return fmt.Sprintf("%T", value) }

//go:noinline
func less[T cmp.Ordered](a, b T) bool { return a < b }

//go:noinline
func constant[T any]() func() string {
	return func() string { return describe(*new(T)) }
}

type stack[T any] struct{ items []T }

//go:noinline
func (s *stack[T]) Len() int { return len(s.items) }

//go:noinline
func (s *stack[T]) Where() string {
	pc, _, line, _ := runtime.Caller(0)
	return fmt.Sprint(runtime.FuncForPC(pc).Name(), ":", line)
}

//go:noinline
func rescue[T any](result *T, value T) {
	if recover() != nil {
		*result = value
	}
}

//go:noinline
func orElse[T any](value T) (result T) {
	defer rescue(&result, value)
	panic("no value")
}

func main() {
	fmt.Println(sorted(&first{2}, &first{1})[0].id, sorted(&second{"long"}, &second{"a"})[0].name)
	fmt.Println(even(&first{}, 3), even(&second{}, 3))
	fmt.Println(less(-1, 1), less(^uint(0), 1), less[int64](-1, 1))
	fmt.Println(constant[*first]()(), constant[*second]()())
	// The one instance of Len is live only through the second type.
	var placed interface{ Where() string } = &stack[*first]{}
	var counted interface{ Len() int } = &stack[*second]{items: make([]*second, 3)}
	fmt.Println(placed.Where(), new(stack[*second]).Where(), counted.Len())
	fmt.Println(orElse(&first{7}).id, orElse(&second{"seven"}).name)
}
