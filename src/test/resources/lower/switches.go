// Switches and selects are chains of tests.
package p

func kind(x any) int {
	switch v := x.(type) {
	case int:
		return v
	case nil, string:
		return 1
	}
	return 0
}

func poll(in chan int, out chan<- string) int {
	select {
	case n := <-in:
		return n
	case out <- "idle":
	default:
	}
	return 0
}
