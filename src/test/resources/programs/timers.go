// Timers never fire early, leave no stale value after Stop or Reset, and can be collected while they run.
package main

import (
	"context"
	"fmt"
	"runtime"
	"sync"
	"sync/atomic"
	"time"
	"weak"
)

func neverEarly() {
	var group sync.WaitGroup
	var early atomic.Int32
	for i := range 300 {
		group.Go(func() {
			start, delay := time.Now(), time.Duration(i*97%300)*100*time.Microsecond
			switch i % 3 {
			case 0:
				time.Sleep(delay)
			case 1:
				<-time.After(delay)
			case 2:
				ctx, cancel := context.WithTimeout(context.Background(), delay)
				defer cancel()
				<-ctx.Done()
			}
			if time.Since(start) < delay {
				early.Add(1)
			}
		})
	}
	group.Wait()
	fmt.Println("early:", early.Load())
}

func isReady(c <-chan time.Time) bool {
	select {
	case <-c:
		return true
	default:
		return false
	}
}

func abandonedTickers() (pointers []weak.Pointer[time.Ticker]) {
	for range 100 {
		ticker := time.NewTicker(time.Microsecond)
		<-ticker.C
		pointers = append(pointers, weak.Make(ticker))
	}
	return pointers
}

func main() {
	neverEarly()

	timer := time.NewTimer(time.Millisecond)
	time.Sleep(5 * time.Millisecond)
	fmt.Println("unreceived:", len(timer.C), cap(timer.C), timer.Reset(time.Hour), isReady(timer.C))
	fmt.Println("stopped:", timer.Stop(), timer.Stop())
	go timer.Reset(time.Millisecond)
	<-timer.C
	fmt.Println("received:", timer.Stop())

	// An earlier timer must cut short the wait for a later one.
	distant := time.AfterFunc(time.Hour, func() { panic("fired") })
	select {
	case <-time.After(time.Hour):
	case <-time.After(2 * time.Millisecond):
		fmt.Println("sooner:", distant.Stop())
	}

	pointers := abandonedTickers()
	runtime.GC()
	left := 0
	for _, pointer := range pointers {
		if pointer.Value() != nil {
			left++
		}
	}
	fmt.Println("tickers collected:", left < 5)
}
