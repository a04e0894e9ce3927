// Initializers that become data give the same values, and the same sharing, as code would.
package main

import "fmt"

type point struct {
	x, y int
	_    int
	tag  any
}

type celsius float64

func (c celsius) String() string { return fmt.Sprint(float64(c), "C") }

func change() int {
	early++
	return 1
}

func identity[T any](v T) T { return v }

var (
	early   = 1
	changed = change()
	late    = early

	shared  = []*point{{x: 1, tag: "s"}, 2: {y: change(), tag: &early}}
	alias   = shared
	inside  = &matrix[1][1]
	matrix  = [2][2]int{{1, 2}, {3, 4}}
	warm    = fmt.Stringer(celsius(21.5))
	bytes   = []byte("abc")
	convert = celsius.String
	same    = identity[string]
	nested  = &[]map[string]int{{"k": 1}}
	names   = map[int][]string{0: {"a"}, 1: {"b"}, 2: nil, 3: {}, 4: {"c"}, 5: {"d"}, 6: {"e"}, 7: {"f"}, late + 6: {"g"}}
)

var (
	digits      = [3]int{1, 2, 3}
	_           = append(digits[:0], 9)
	afterAppend = digits
	letters     = [3]byte{'a', 'b', 'c'}
	_           = copy(letters[:], "x")
	afterCopy   = letters
)

func table(n int) []point {
	return []point{{x: 1, y: 2}, {x: 3, y: n}, {x: 5, y: 6, tag: 7}, {x: 8, y: 9, tag: []int{n}}, {tag: &point{x: 1}}}
}

func main() {
	fmt.Println(early, changed, late)
	fmt.Println(afterAppend, afterCopy)
	alias[0].x++
	*inside *= 10
	bytes[0] = 'x'
	fmt.Println(*shared[0], shared[1], shared[2].y, matrix, warm, string(bytes), convert(3), same("s"), *nested, names)

	first, second := table(1), table(2)
	first[0].x = 100
	first[4].tag.(*point).x = 100
	fmt.Println(first[:4], second[:4], second[4].tag)
}
