package main

type tree []tree

type loop *loop

func work(id int, results chan<- int) {
	long := make([]int, 100_000)
	for i := range long {
		long[i] = i * id
	}
	var self loop
	self = &self
	nested := tree{{}, {{}}}
	results <- long[2] + len(nested)
}

func main() {
	results := make(chan int)
	go work(21, results)
	for i := range func(yield func(int) bool) { yield(<-results) } {
		twice := double(i)
		println(twice)
	}
}

func double(n int) int {
	return 2 * n
}
