// A variable that cannot change any more is captured by value, and any other by its address.
package p

func counter(step int) func() int {
	var total, limit int
	limit = 10 * step
	return func() int {
		total = min(total+step, limit)
		return total
	}
}

func perIteration(keep func(*int)) {
	for i := 0; i < 3; i++ {
		keep(&i)
	}
}
