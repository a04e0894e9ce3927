package main

type point struct{ x, y int }

type celsius float64

type shape struct {
	name    string
	corners []point
	next    *shape
}

var drawn = 2
var kept *int

func perimeter(s shape, scale int) (total int) {
	for i, corner := range s.corners {
		step := corner.x + corner.y
		total += step * scale
		drawn += i
	}
	return total
}

func keep(n int, label string) {
	kept = &n
	println(label)
}

func largest[T int | float64](items []T) T {
	best := items[0]
	for _, item := range items {
		best = max(best, item)
	}
	return best
}

func main() {
	square := shape{name: "square", corners: []point{{1, 2}, {3, 4}}}
	square.next = &square
	heat, ready, grid := celsius(21.5), true, [3]uint16{7, 8, 9}
	size := perimeter(square, 10)
	if size := "hidden"; ready {
		println(size, heat > 0, grid[0])
	}
	grow := func(by int) {
		size += by + len(square.name)
	}
	grow(5)
	keep(size, "kept")
	println(largest([]float64{1.5, 2.5}) > 0)
}
