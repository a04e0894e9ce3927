// Most of the library works without a scheduler and a collector.
//
// flags: --runtime=minimal
// needs: time
package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"sync"
	"syscall"
	"time"
)

func depth(n int) int {
	if n == 0 {
		return 0
	}
	var frame [64]int
	frame[n%64] = 1
	return depth(n-1) + frame[n%64]
}

func main() {
	counts := map[string][]int{}
	for i := range 1000 {
		counts[fmt.Sprint(i%3)] = append(counts[fmt.Sprint(i%3)], i)
	}
	text, err := json.Marshal(map[string]int{"length": len(counts["1"]), "capacity": cap(counts["1"])})
	fmt.Println(string(text), err, depth(100_000))

	var once sync.Once
	var group sync.WaitGroup
	once.Do(func() { fmt.Println("once") })
	group.Wait()

	queue := make(chan string, 1)
	queue <- "queued"
	select {
	case queue <- "no room":
	case value := <-queue:
		fmt.Println(value)
	}

	start := time.Now()
	time.Sleep(2 * time.Millisecond)
	fmt.Println(time.Since(start) >= 2*time.Millisecond)

	reader, writer, _ := os.Pipe()
	fmt.Fprint(writer, "piped")
	reader.SetReadDeadline(time.Now().Add(200 * time.Millisecond))
	text, err = io.ReadAll(reader)
	fmt.Println(string(text), errors.Is(err, os.ErrDeadlineExceeded))
	reader.Close()
	_, err = writer.Write(text)
	fmt.Println(errors.Is(err, syscall.EPIPE))

	defer func() { fmt.Println(recover()) }()
	fmt.Println(counts["missing"][0])
}
