// The spec leaves open whether a variable is read before or after a later call. These are gc's choices.
package main

import (
	"fmt"
	"unsafe"
)

type pair struct{ a, b int }

type word struct{ a, b int32 }

type anything struct{ a, b any }

var (
	n     int
	small word
	bytes []byte
	boxed any
	cells = [4]int{10, 11, 12, 13}
)

// next changes every variable.
//
//go:noinline
func next() int {
	n++
	small.a++
	bytes[0]++
	boxed = &pair{a: n}
	return n
}

func show(name string, f func() any) {
	n, small, bytes, boxed = 1, word{1, 0}, []byte("1"), &pair{a: 1}
	fmt.Println(name, f())
}

func list(values ...any) []any { return values }

func numbers(values ...int) []int { return values }

var (
	_                 = func() int { n, bytes = 1, []byte("1"); return 0 }()
	global        any = &pair{n, next()}
	globalInPlace     = any(pair{n, next()})
)

func main() {
	fmt.Println(global, globalInPlace)
	show("map before call", func() any { m, _ := map[int]int{1: n}, next(); return m })
	show("map entries", func() any { return map[int]int{0: n, 1: next(), 2: n, 3: next()} })
	show("map key", func() any { return map[int]int{n: next()} })
	show("map of pointers", func() any { return *[]*map[int]int{{0: n}, {0: next()}}[0] })
	show("address of map", func() any { m, _ := &map[int]int{0: n}, next(); return *m })
	show("equal keys", func() any { return map[int]int{n: 5, 1: 6} })
	show("equal keys, boxed", func() any { return map[int]any{n: 5, 1: 6} })
	show("equal keys, many", func() any { return map[int]any{0: 0, n: 5, 1: 6, 2: 0, 3: 0, 4: 0, 5: 0, 6: 0, 7: 0} })

	show("results", func() any { a, _ := func() (any, int) { return n == 1, next() }(); return a })
	show("assignment", func() any { var a, b, _ any = pair{n, 0}, n + 1, next(); return list(a, b) })
	show("conversion", func() any { a, _ := any(int8(n)), next(); return a })
	show("slice", func() any { return []any{n == 1, n, next()} })
	show("struct", func() any { return anything{n == 1, next()} })
	show("append", func() any { return append([]any(nil), n == 1, next()) })
	show("comparison", func() any { return list(n == 1 == any(next() == 2)) })

	show("small key", func() any { m := map[word]int{}; m[small] = next(); return m })
	show("large key", func() any { m := map[pair]int{}; m[pair{n, 0}] = next(); return m })
	show("boxed key", func() any { m := map[any]int{}; m[n] = next(); return m })
	show("bytes as key", func() any { m := map[string]int{"1": 1, "2": 2}; return numbers(m[string(bytes)], next()) })
	show("bytes as new key", func() any { m := map[string]int{}; m[string(bytes)] = next(); return m })
	show("append to entry", func() any { m := map[int][]int{}; m[n] = append(m[n], next()); return m })

	show("structs compared", func() any { a, _ := pair{n, 0} == pair{1, 0}, next(); return a })
	show("bounds", func() any { return list(cells[n:next()], cells[n-1:next()]) })
	show("pointer asserted", func() any { return numbers(boxed.(*pair).a, next()) })
	show("capacities", func() any { return numbers(cap([]byte("abc")), cap([]byte("")), cap([]rune("abc"))) })
	show("offset", func() any { return numbers(*(*int)(unsafe.Add(unsafe.Pointer(&cells), 8*n)), next()) })
}
