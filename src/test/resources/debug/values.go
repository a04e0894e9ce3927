package main

import "runtime"

type point struct{ x, y int }

func (p point) Error() string { return "point" }

type name string

type large [20]int

type record struct {
	tags   []string
	counts map[name]int
}

var shared = record{[]string{"a", "b"}, map[name]int{"one": 1}}

func show() {
	text := "héllo"
	numbers := make([]int, 3, 8)
	numbers[2] = 7
	var none []int
	small := map[string]point{"p": {1, 2}}
	many := map[int]int{}
	for i := range 3000 {
		many[i] = -i
	}
	for i := range 2999 {
		delete(many, i)
	}
	apart := map[bool]large{true: {19: 5}}
	queue := make(chan string, 2)
	queue <- "gone"
	queue <- "first"
	<-queue
	queue <- "second"
	close(queue)
	var failure, success error = point{3, 4}, nil
	mixed := []any{1, "two", &point{5, 6}, small}
	stop(text, numbers, none, many, apart, queue, failure, success, mixed)
}

func stop(...any) {}

func receive(c chan int, label string) {
	<-c
}

// descend goes on to further segments of its stack.
func descend(depth int, arrived, c chan int) {
	var room [1000]int
	if depth == 0 {
		arrived <- 1
		receive(c, "deep")
	}
	descend(depth-1+room[depth], arrived, c)
}

func spin(arrived chan int) {
	arrived <- 1
	for {
	}
}

func main() {
	runtime.GOMAXPROCS(1)
	show()
	arrived, c := make(chan int, 1), make(chan int)
	go receive(c, "shallow")
	go descend(30, arrived, c)
	<-arrived
	go spin(arrived)
	<-arrived
	runtime.Gosched()
	go stop()
	stop(shared)
	println("finished")
}
