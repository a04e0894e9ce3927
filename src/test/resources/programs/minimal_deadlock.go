// Waiting in the minimal runtime is a fatal error that names the operation.
//
// flags: --runtime=minimal
// exit: 2
// stderr: fatal error: sync.Mutex.Lock would block forever
// stderr: minimal_deadlock.go:14
package main

import "sync"

func main() {
	var mutex sync.Mutex
	mutex.Lock()
	mutex.Lock()
}
