// Goroutines wait for sockets and pipes in the poller, until data comes, a deadline passes or the file is closed.
package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"sync"
	"sync/atomic"
	"time"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func serve(listener net.Listener) error {
	for {
		connection, err := listener.Accept()
		if err != nil {
			return err
		}
		go func() {
			defer connection.Close()
			io.Copy(connection, struct{ io.Reader }{connection})
		}()
	}
}

// echoes reports whether a message comes back whole. A long one fills the socket's buffers.
func echoes(address string, message []byte) bool {
	connection := must(net.Dial("tcp", address))
	defer connection.Close()
	go connection.Write(message)
	reply := make([]byte, len(message))
	must(io.ReadFull(connection, reply))
	return bytes.Equal(reply, message)
}

func main() {
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	served := make(chan error)
	go func() { served <- serve(listener) }()

	var group sync.WaitGroup
	var answered atomic.Int32
	for i := range 60 {
		group.Go(func() {
			if echoes(listener.Addr().String(), bytes.Repeat([]byte{byte(i)}, 1<<(i%23))) {
				answered.Add(1)
			}
		})
	}
	group.Wait()
	fmt.Println("answered:", answered.Load())
	listener.Close()
	fmt.Println("closed:", errors.Is(<-served, net.ErrClosed))

	reader, writer, _ := os.Pipe()
	buffer := make([]byte, 10)
	reader.SetReadDeadline(time.Now().Add(3 * time.Millisecond))
	_, err := reader.Read(buffer)
	fmt.Println("deadline:", errors.Is(err, os.ErrDeadlineExceeded))
	reader.SetReadDeadline(time.Time{})
	time.AfterFunc(3*time.Millisecond, func() { writer.WriteString("late") })
	fmt.Println(string(buffer[:must(reader.Read(buffer))]))
}
