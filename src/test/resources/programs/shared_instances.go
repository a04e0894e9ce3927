// Instances that come out alike share their code, and those that only seem to must not.
package main

import (
	"cmp"
	"fmt"
	"runtime"
	"slices"
	"testing"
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

// These three are recursive, and only the first is blind to its type.

func shuffled[T any](items []T, at int, keep *[]T) []T {
	if at > 0 {
		items[0], items[at] = items[at], items[0]
		return shuffled(items, at-1, keep)
	}
	*keep = append(*keep, items[0])
	return items[1:]
}

func nameAt[T any](items []T, at int) string {
	if at > 0 {
		return nameAt(items[1:], at-1)
	}
	return odd(items[0], 2)
}

func isLikeAt[T any](items []T, at int, other any) bool {
	if at > 0 {
		return isLikeAt(items[1:], at-1, other)
	}
	return func() bool { _, ok := other.([]T); return ok }()
}

type (
	box[T any] struct{ items []T }
	boxed      *box[boxed]
)

// The new element may land on the pointer through which the slice is stored back.
//
//go:noinline
func push[T any](place **box[T], item T, depth int) {
	if depth > 0 {
		push(place, item, depth-1)
		return
	}
	(*place).items = append((*place).items, item)
}

func overlapping() bool {
	cells := make([]boxed, 1)
	old, fresh := &box[boxed]{cells[:0]}, new(box[boxed])
	cells[0] = old
	push((**box[boxed])(&cells[0]), boxed(fresh), 1)
	return len(fresh.items) <= cap(fresh.items)
}

var kept []*second

//go:noinline
func keepOne(name string) {
	one, other := second{name}, second{name}
	shuffled([]*second{&one, &other}, 0, &kept)
}

func recursive() {
	keepOne("kept")
	keepOne("later")
	var firsts []*first
	shuffle := shuffled[*first]
	fmt.Println(kept[0].name, kept[1].name, shuffle([]*first{{1}, {2}, {3}}, 1, &firsts)[0].id, firsts[0].id)
	fmt.Println(nameAt(firsts, 0), nameAt(kept, 0))
	fmt.Println(isLikeAt(firsts, 0, firsts), isLikeAt(kept, 0, firsts))
	fmt.Println(overlapping())
	fmt.Println(testing.AllocsPerRun(3, func() {
		local := []*second{kept[1], kept[0]}
		slices.SortFunc(local, func(a, b *second) int { return cmp.Compare(a.name, b.name) })
	}))
}

func main() {
	defer recursive()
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
