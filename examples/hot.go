// Writes cpu.pprof, for `ugoc explain --profile cpu.pprof examples/hot.go`.
package main

import (
	"log"
	"os"
	"runtime/pprof"
	"strconv"
)

type entry struct {
	name  string
	score int
}

func mix(x int) int { return x * x % 1009 }

//go:noinline
func chase(next []int, steps int) (sum int) {
	at := 0
	for range steps {
		at = next[at]
		sum += mix(at)
	}
	return sum
}

//go:noinline
func rank(scores map[string]*entry, score int) {
	for i := range 500 {
		name := strconv.Itoa(i)
		scores[name] = &entry{name, score + i}
	}
}

func main() {
	file, err := os.Create("cpu.pprof")
	if err != nil {
		log.Fatal(err)
	}
	next := make([]int, 1<<12)
	for i := range next {
		next[i] = (5*i + 1) % len(next)
	}
	scores := map[string]*entry{}

	pprof.StartCPUProfile(file)
	defer pprof.StopCPUProfile()
	for range 15_000 {
		rank(scores, chase(next, 30_000))
	}
}
