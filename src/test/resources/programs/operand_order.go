// When variables are read, relative to calls, and what an assignment leaves behind when it panics.
package main

import "fmt"

type stack struct{ items []int }

type pair struct{ a, b int }

func (p *pair) swap() int {
	p.a, p.b = p.b, p.a
	return p.a
}

func bump(n *int) int {
	*n++
	return *n
}

func readLate() (int, int) {
	n := 1
	return n, bump(&n)
}

func try(name string, f func()) {
	defer func() { fmt.Println(name, recover()) }()
	f()
}

func main() {
	fmt.Println(readLate())
	n, p := 1, pair{1, 2}
	fmt.Println(n, n == 1, p, p.a, bump(&n), p.swap())
	s := stack{[]int{1}}
	fmt.Println(len(s.items), func() int { s.items = append(s.items, 2); return 0 }(), s.items)

	m, zero := map[string]int{}, 0
	var none *int
	try("divide", func() { m["quotient"] /= zero })
	try("load", func() { m["loaded"] = *none })
	try("second store", func() { m["first"], *none = 1, 2 })
	lists := map[string][]int{}
	try("append", func() { lists["k"] = append(lists["k"], *none) })
	fmt.Println(m, lists)

	key := []byte("one")
	m[string(key)]++
	key[0] = 'x'
	fmt.Println(m, m[string(key)])

	grid := [3]int{1, 2, 3}
	for i, v := range grid {
		grid[2] = 10
		fmt.Print(i, ":", v, " ")
	}
	alias := &grid
	for _, v := range grid {
		alias[2]++
		fmt.Print(v, " ")
	}
	fmt.Println(grid)
}
