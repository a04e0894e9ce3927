// Goroutines inherit data-independent timing, and no other goroutine gets it by sharing their thread.
//
//go:build arm64

package main

import (
	"crypto/subtle"
	"fmt"
	"runtime"
	_ "unsafe" // for go:linkname
)

//go:linkname readDIT runtime.readDIT
func readDIT() uint64

//go:linkname readFeatures runtime.readPFR0
func readFeatures() uint64

//go:linkname isSupported internal/runtime/sys.DITSupported
var isSupported bool

// isIn is trivially true on a processor without the mode.
func isIn(mode bool) bool { return !isSupported || (readDIT() != 0) == mode }

func main() {
	isSupported = readFeatures()>>48&15 != 0 // qemu has the mode, but may not list it among the capabilities
	runtime.GOMAXPROCS(1)
	turn, answers := make(chan bool), make(chan bool)
	subtle.WithDataIndependentTiming(func() {
		fmt.Println("inside:", isIn(true))
		go func() {
			<-turn
			answers <- isIn(true)
		}()
	})
	fmt.Println("after:", isIn(false))
	turn <- true
	fmt.Println("child:", <-answers, "parent:", isIn(false))
}
