// ChaCha8 gives the numbers that its seed fixes, and no two threads get the same ones from the top-level functions.
package main

import (
	"encoding/binary"
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"sync"
)

func main() {
	var seed [32]byte
	binary.LittleEndian.PutUint64(seed[9:], 0x0123456789abcdef)
	seeded := rand.NewChaCha8(seed)
	var sum uint64
	for range 1000 {
		sum = sum*31 + seeded.Uint64()
	}
	fmt.Printf("%x\n", sum)

	runtime.GOMAXPROCS(4)
	numbers := make([]uint64, 8*50_000)
	var drawers sync.WaitGroup
	for part := range slices.Chunk(numbers, 50_000) {
		drawers.Go(func() {
			for i := range part {
				part[i] = rand.Uint64()
			}
		})
	}
	runtime.GC()
	drawers.Wait()
	slices.Sort(numbers)
	fmt.Println("distinct:", len(slices.Compact(numbers)))
}
