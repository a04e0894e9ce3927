// The library may not start a goroutine in the minimal runtime either.
//
// flags: --runtime=minimal
// exit: 2
// stderr: fatal error: starting a goroutine needs the full runtime
// stderr: sync.(*WaitGroup).Go
package main

import "sync"

func main() {
	var group sync.WaitGroup
	group.Go(func() {})
}
