// Stacks grow by segments: values pass intact across their borders, the collector
// sees all of them, a recovery jumps back over them, and many goroutines can exist at once.
package main

import (
	"fmt"
	"runtime"
	"sync"
)

type mixed struct {
	a, b, c int
	x, y    float64
}

// descend has arguments and results in both kinds of register and in memory, and a heap object in each frame.
//
//go:noinline
func descend(depth int, m mixed, block [3]int, bottom func()) (mixed, [3]int) {
	if depth == 0 {
		bottom()
		return m, block
	}
	held := boxed(depth)
	m, block = descend(depth-1, mixed{m.b, m.c, m.a + 1, m.y, m.x + 0.5}, [3]int{block[1], block[2], block[0] + 2}, bottom)
	m.a += *held - depth
	return m, block
}

//go:noinline
func boxed(value int) *int { return &value }

func churn() {
	runtime.GC()
	for range 50_000 {
		boxed(-1)
	}
}

// wide has a frame that is larger than a whole new stack.
//
//go:noinline
func wide(depth, index int) int {
	var a, b, c, d [15_000]int
	a[index], b[index], c[index], d[index] = depth, 1, 2, 3
	if depth == 0 {
		return 0
	}
	return wide(depth-1, index+1) + a[index] + b[index] + c[index] + d[index] + a[index+1]
}

func recovered(depth int) (value any) {
	defer func() { value = recover() }()
	descend(depth, mixed{}, [3]int{}, func() { panic("from the bottom") })
	return nil
}

func callersAt(depth int) (count int) {
	descend(depth, mixed{}, [3]int{}, func() { count = runtime.Callers(0, make([]uintptr, 2*depth+100)) })
	return count
}

func main() {
	var group sync.WaitGroup
	group.Go(func() {
		fmt.Println(descend(150_000, mixed{}, [3]int{}, churn))
		fmt.Println(recovered(150_000))
		fmt.Println(descend(150_000, mixed{}, [3]int{}, churn))
		fmt.Println(wide(30, 0))
		fmt.Println("frames:", callersAt(20_000)-callersAt(10))
		descend(50_000, mixed{}, [3]int{}, runtime.Goexit)
	})
	group.Wait()

	const count = 10_000
	gate, results := make(chan struct{}), make(chan int)
	for i := range count {
		go func() {
			held := boxed(i)
			<-gate
			results <- *held
		}()
	}
	fmt.Println("alive:", runtime.NumGoroutine() > count)
	churn()
	close(gate)
	sum := 0
	for range count {
		sum += <-results
	}
	fmt.Println(sum)
}
