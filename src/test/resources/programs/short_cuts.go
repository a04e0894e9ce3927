// Where the compiler and the runtime take a short cut, the result must be that of the long way.
package main

import (
	"fmt"
	"math/bits"
	"path"
	"runtime"
	"slices"
	"strings"
	"sync"
)

// Keys that differ in one byte, at each place and length, in maps that are searched and in maps that are hashed.
func keys() {
	wrong := 0
	for length := range 20 {
		plain := strings.Repeat("a", length)
		for _, others := range []int{0, 3, 4, 8, 100} {
			m := map[string]int{plain: 1}
			for i := range others {
				m[fmt.Sprint(i)] = -1
			}
			for at := range length {
				changed := plain[:at] + "b" + plain[at+1:]
				wrong += m[changed] + m[plain+"a"] + m[plain[1:]]
				m[changed] = 2
				wrong += m[strings.Clone(plain)] + m[strings.Clone(changed)] - 3
				delete(m, changed)
			}
			wrong += len(m) - others - 1
		}
	}
	fmt.Println("wrong look-ups:", wrong)
}

func trace() (text string) {
	pcs := make([]uintptr, 20)
	frames := runtime.CallersFrames(pcs[:runtime.Callers(2, pcs)])
	for frame, _ := frames.Next(); frame.Function != "main.main" && frame.Function != "runtime.goexit"; frame, _ = frames.Next() {
		text += fmt.Sprint(" ", path.Ext(frame.Function), ":", frame.Line)
	}
	return text
}

// descend is inlined into itself.
func descend(depth int) string {
	if depth == 0 {
		return trace()
	}
	return descend(depth - 1)
}

type link struct {
	next  *link
	value int
}

// Each call has a link of its own, also where two share a frame.
func chain(before *link, depth int) int {
	own := link{before, depth}
	if depth == 0 {
		return own.next.value + own.next.next.next.value
	}
	return chain(&own, depth-1) + own.value
}

type word int

//go:noinline
func (w word) where() string { return trace() }

// Its wrapper takes it in, and must then keep its frame.
func (w word) further() string { return w.where() }

var placed interface {
	where() string
	further() string
} = word(300)

//go:noinline
func subtract(x, y []uint, borrow uint) uint {
	for i := range x {
		x[i], borrow = bits.Sub(x[i], y[i], borrow)
	}
	return borrow
}

type (
	named[T any]   struct{}
	unnamed[T any] struct{}
)

func (named[T]) String() string { return fmt.Sprintf("%T", *new(T)) }

func kinds[T any]() []any {
	return []any{named[T]{}, unnamed[T]{}, named[[]T]{}, unnamed[[]T]{}, &named[*T]{}, &unnamed[*T]{}}
}

func moreKinds[T any]() []any {
	return slices.Concat(kinds[T](), kinds[[1]T](), kinds[[2]T](), kinds[chan T](), kinds[func(T)]())
}

// There are more types than places in the table of an assertion, so some share one.
func assertions() {
	values := slices.Concat(moreKinds[int](), moreKinds[string](), moreKinds[error](), moreKinds[bool](), []any{nil})
	for range 2 {
		names, distinct := map[string]bool{}, map[any]int{}
		for _, value := range values {
			if stringer, ok := value.(fmt.Stringer); ok {
				names[stringer.String()] = true
			}
			distinct[value]++
		}
		fmt.Println(len(values), "values,", len(distinct), "keys,", len(names), "names")
	}
}

func main() {
	keys()
	assertions()
	fmt.Println(descend(3), chain(nil, 6))
	fmt.Println(placed.where(), placed.further())
	x := []uint{0, 0, 5, 0}
	fmt.Println(subtract(x, []uint{0, 0, 1, 1}, 1), x, subtract(nil, nil, 1))

	var group sync.WaitGroup
	var seen sync.Map
	for range 4 {
		group.Go(func() {
			for range 200 {
				text, _, _ := strings.Cut(descend(2)+placed.where(), " .func1")
				seen.Store(text, true)
			}
		})
	}
	group.Wait()
	for text := range seen.Range {
		fmt.Println(text)
	}
}
