// The minimal runtime reopens standard descriptors, survives a broken pipe, and waits for an eventfd.
//
// flags: --runtime=minimal
// needs: host
package main

import (
	"fmt"
	"os"
	"syscall"
	"time"
)

func main() {
	if len(os.Args) == 1 {
		syscall.Close(0)
		panic(syscall.Exec(os.Args[0], []string{"", "again"}, nil))
	}
	var ends [2]int
	syscall.Pipe(ends[:])
	fmt.Println("standard input is taken:", ends[0] > 2)
	syscall.Close(ends[0])
	fmt.Println(syscall.Write(ends[1], []byte("x")))

	descriptor, _, _ := syscall.Syscall(syscall.SYS_EVENTFD2, 0, syscall.O_NONBLOCK, 0)
	counter := os.NewFile(descriptor, "counter")
	fmt.Println(counter.SetDeadline(time.Now().Add(time.Millisecond)))
	fmt.Println(counter.Read(make([]byte, 8)))
}
