package main

type point struct{ x, y int }

type shape interface{ area() int }

func (p *point) area() int { return p.x * p.y }

var kept shape
var anything any

func square(n int) int { return n * n }

//go:noinline
func keep(s shape) { kept = s }

func returned() *int {
	n := square(3)
	return &n
}

func local(n int) int {
	p := &point{n, n}
	buffer := make([]int, 8)
	buffer[n] = p.area()
	return sum(buffer...) + sum(1, 2)
}

func passed() {
	p := point{1, 2}
	q := &p
	keep(q)
	keep(&point{3, 4})
	keep(new(point))
}

func boxed(n int, text string, b []byte) string {
	anything = n
	anything = []int{n}
	anything = map[int]int{n: n}
	anything = 7
	return text + string(b)
}

func counter() func() int {
	count := 0
	return func() int {
		count++
		return count
	}
}

func chain(n int) int {
	type node struct{ next *node }
	var head *node
	for range n {
		head = &node{head}
	}
	for ; head != nil; head = head.next {
		n++
	}
	return n
}

func large(i int) byte {
	var table [1 << 20]byte
	table[i] = 1
	return table[0]
}

//go:noinline
func sum(values ...int) (total int) {
	for _, value := range values {
		total += value
	}
	return total
}

func first[T any](items []T) T { return items[0] }

func factorial(n int) int {
	defer func() { recover() }()
	if n == 0 {
		return 1
	}
	return n * factorial(n-1)
}

func main() {
	println(*returned(), local(2), first([]string{"a"}))
}
