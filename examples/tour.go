// The program that docs/tour.md follows through the compiler.
package main

const size = 4 * 25

func square(n int32) int32 { return n * n }

func sumOfSquares(values []int32) int32 {
	var sum int32
	for _, value := range values {
		sum += square(value)
	}
	return sum
}

type table struct{ values []int32 }

func newTable(n int) *table {
	t := table{make([]int32, n)}
	for i := range t.values {
		t.values[i] = int32(i)
	}
	return &t
}

func (t *table) at(i int) int32 {
	return t.values[i]
}

func main() {
	t := newTable(size)
	println(sumOfSquares(t.values), t.at(7))
}
