// In a synctest bubble, time moves only when every goroutine is durably blocked.
package main

import (
	"fmt"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

func scenario(t *testing.T) {
	start := time.Now()
	fmt.Println(start.UTC())

	var group sync.WaitGroup
	order := make(chan int, 3)
	for _, hours := range []int{3, 1, 2} {
		group.Go(func() {
			time.Sleep(time.Duration(hours) * time.Hour)
			order <- hours
		})
	}
	synctest.Wait()
	fmt.Println("blocked:", len(order), time.Since(start))
	group.Wait()
	fmt.Println("woken:", <-order, <-order, <-order, time.Since(start))

	ticker := time.NewTicker(time.Minute)
	deadline := time.After(150 * time.Second)
	for {
		select {
		case now := <-ticker.C:
			fmt.Println("tick:", now.Sub(start))
		case <-deadline:
			return
		}
	}
}

func stuck(t *testing.T) {
	defer func() { fmt.Println(recover()) }()
	synctest.Test(t, func(*testing.T) { <-make(chan int) })
}

func main() {
	test := func(t *testing.T) {
		synctest.Test(t, scenario)
		stuck(t)
	}
	matchAll := func(_, _ string) (bool, error) { return true, nil }
	testing.Main(matchAll, []testing.InternalTest{{Name: "Bubbles", F: test}}, nil, nil)
}
