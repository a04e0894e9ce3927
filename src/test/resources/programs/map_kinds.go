// Each kind of key that has routines of its own behaves as a plain array does, while the map grows and shrinks.
//
// again: GODEBUG=gcstress=1,gccheckmark=1
package main

import (
	"fmt"
	"reflect"
	"strconv"
)

const keys = 3000

func exercise[K comparable](key func(int) K) (faults, size int) {
	m := map[K]int{}
	var model [keys]int
	random := uint32(1)
	for step := range 60_000 {
		random = random*1664525 + 1013904223
		i := int(random>>8) % min(keys, 4+step/10)
		if m[key(i)] != model[i] {
			faults++
		}
		if step/5000%3 == 2 || random>>30 == 0 {
			delete(m, key(i))
			model[i] = 0
		} else {
			m[key(i)] += step + 1
			model[i] += step + 1
		}
	}
	// Reflection takes the general way, and must find what the special ones stored.
	for i, want := range model {
		if reflect.ValueOf(m).MapIndex(reflect.ValueOf(key(i))).IsValid() != (want != 0) {
			faults++
		}
	}
	for range m {
		size++
	}
	return faults, size
}

type point struct{ x, y int }

type cell int

func (cell) String() string { return "" }

func main() {
	var cells [keys]int
	fmt.Println(exercise(func(i int) int32 { return int32(i) << 8 }))
	fmt.Println(exercise(func(i int) int { return i << 40 }))
	fmt.Println(exercise(func(i int) *int { return &cells[i] }))
	fmt.Println(exercise(func(i int) point { return point{i % 50, i / 50} }))
	fmt.Println(exercise(func(i int) [16]byte { return [16]byte{3: byte(i), 15: byte(i >> 8)} }))
	fmt.Println(exercise(func(i int) any { return point{i, -i} }))
	fmt.Println(exercise(strconv.Itoa))
	// One address under two types makes two keys.
	fmt.Println(exercise(func(i int) any { return [...]any{&cells[i/3], (*cell)(&cells[i/3]), i}[i%3] }))
	fmt.Println(exercise(func(i int) fmt.Stringer {
		return [...]fmt.Stringer{(*cell)(&cells[i]), cell(i)}[i%2]
	}))
}
