// Large type switches, methods that are reached only through interfaces, and slices and maps that start in the frame.
package main

import "fmt"

type (
	a int
	b int
	c string
	d []int
	e struct{ x, y int }
	f func()
	g map[int]int
	h *int
)

func (value e) Area() int      { return value.x * value.y }
func (value e) Unused() string { return "never called" }
func (value e) hidden() int    { return -value.x }

//go:noinline
func name(value any) string {
	switch typed := value.(type) {
	case nil:
		return "nil"
	case a, b:
		return fmt.Sprint("number ", typed)
	case c:
		return "text " + string(typed)
	case d:
		return fmt.Sprint("list of ", len(typed))
	case f, g, h:
		return "reference"
	case int8, int16, int32, int64:
		return "sized"
	case interface{ Area() int }:
		return fmt.Sprint("area ", typed.Area(), " ", value.(interface{ hidden() int }).hidden())
	case e:
		return "shadowed by the interface"
	}
	return "other"
}

func rounds() {
	var first []int
	for round := range 3 {
		var fresh []int
		fresh = append(fresh, round+1)
		if round == 0 {
			first = fresh
		}
	}
	small := map[int]int{}
	for key := range 20 {
		small[key] = key * key
	}
	longer := append([]int{1, 2, 3}[:1], make([]int, 3)...)
	fmt.Println(first[0], len(small), small[7], small[19], longer[0], longer[1], longer[3])
}

func main() {
	for _, value := range []any{nil, a(1), b(2), c("x"), d{1, 2}, e{3, 4}, f(nil), g(nil), h(nil), int8(1), int64(1), 1, 1.5} {
		fmt.Println(name(value))
	}
	rounds()
}
