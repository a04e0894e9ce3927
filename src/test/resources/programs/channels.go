// Channels and select: order, closing, fairness, and many goroutines on shared channels.
//
// again: GODEBUG=gcstress=1,gccheckmark=1
package main

import (
	"fmt"
	"reflect"
	"runtime"
	"sync"
)

func failure(f func()) (value any) {
	defer func() { value = recover() }()
	f()
	return nil
}

// inOrder sends more values than the buffer holds, so that senders wait and the ring wraps.
func inOrder[T comparable](capacity int, value func(int) T) bool {
	c := make(chan T, capacity)
	go func() {
		for i := range 1000 {
			c <- value(i)
		}
		close(c)
	}()
	next := 0
	for got := range c {
		if next%250 == 0 {
			runtime.GC()
		}
		if got != value(next) {
			return false
		}
		next++
	}
	return next == 1000
}

func closing() {
	c := make(chan int, 2)
	c <- 7
	close(c)
	first, ok1 := <-c
	second, ok2 := <-c
	fmt.Println(first, ok1, second, ok2)
	fmt.Println(failure(func() { c <- 1 }))
	fmt.Println(failure(func() { close(c) }))
	fmt.Println(failure(func() { close(chan int(nil)) }))
	size := -1
	fmt.Println(failure(func() { _ = make(chan int, size) }))

	blocked, result := make(chan int), make(chan any)
	go func() {
		result <- failure(func() {
			select {
			case blocked <- 1:
			case <-make(chan int):
			}
		})
	}()
	runtime.Gosched()
	close(blocked)
	fmt.Println(<-result)
}

// fairness has a case that is never ready between two that are, which would bias a choice that merely rotates.
func fairness() {
	ready, never := make(chan int), make(chan int)
	close(ready)
	first := 0
	for range 20_000 {
		select {
		case <-ready:
			first++
		case <-never:
		case <-never:
		case <-ready:
		}
	}
	fmt.Println("fair:", 9_000 < first && first < 11_000)
}

// crowd has selects that lock the same channels and list them in different orders.
func crowd() {
	const workers, each = 8, 3000
	a, b, c := make(chan int), make(chan int, 1), make(chan int, 16)
	var group sync.WaitGroup
	totals := make([]int, workers)
	for w := range workers {
		group.Go(func() {
			for i := range each {
				select {
				case a <- i:
				case b <- i:
				case c <- i:
				}
			}
		})
		group.Go(func() {
			for range each {
				var value int
				select {
				case value = <-c:
				case value = <-b:
				case value = <-a:
				}
				totals[w] += value
			}
		})
	}
	group.Wait()
	sum := 0
	for _, total := range totals {
		sum += total
	}
	fmt.Println("crowd:", sum == workers*each*(each-1)/2)
}

func wideSelect() {
	cases := make([]reflect.SelectCase, 500)
	for i := range cases {
		cases[i] = reflect.SelectCase{Dir: reflect.SelectRecv, Chan: reflect.ValueOf(make(chan string))}
	}
	go cases[321].Chan.Send(reflect.ValueOf("here"))
	fmt.Println(reflect.Select(cases))
	index, _, _ := reflect.Select(append(cases, reflect.SelectCase{Dir: reflect.SelectDefault}))
	fmt.Println(index)
}

// A closed channel gives what it still holds, and then zeros.
func pollClosed() {
	words := make(chan string, 2)
	words <- "last"
	close(words)
	word, ok := "unset", false
	for range 2 {
		select {
		case word, ok = <-words:
		default:
		}
		fmt.Printf("%q %v\n", word, ok)
	}
}

func main() {
	pollClosed()
	for _, capacity := range []int{0, 1, 7, 300} {
		fmt.Println(capacity,
			inOrder(capacity, func(i int) byte { return byte(i) }),
			inOrder(capacity, func(i int) int { return i }),
			inOrder(capacity, func(i int) string { return fmt.Sprint("value ", i) }),
			inOrder(capacity, func(i int) [40]int { return [40]int{39: i} }),
			inOrder(capacity, func(int) struct{} { return struct{}{} }))
	}
	closing()
	fairness()
	crowd()
	wideSelect()
}
