//go:build ugoc_none && fmt

package main

import (
	"fmt"
	"time"
)

type console struct{}

func (console) Write(data []byte) (int, error) {
	write(string(data))
	return len(data), nil
}

func report(name string, area int) {
	time.Sleep(20 * time.Millisecond)
	fmt.Fprintf(console{}, "the area of the %s is %d\n", name, area)
}
