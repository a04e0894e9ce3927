// Timers of a synctest bubble that are due at one instant fire in any order.
package main

import (
	"fmt"
	"time"
	_ "unsafe"
)

//go:linkname run internal/synctest.Run
func run(func())

func main() {
	run(func() {
		var wins [3]int
		for range 500 {
			select {
			case <-time.After(time.Second):
				wins[0]++
			case <-time.After(time.Second):
				wins[1]++
			case <-time.After(time.Second):
				wins[2]++
			}
		}
		fmt.Println("each has won:", min(wins[0], wins[1], wins[2]) > 0)
	})
}
