// Signals reach os/signal or are ignored, faults become panics, child processes run, and SIGQUIT dumps all goroutines.
// exit: 2
// stderr: SIGQUIT: quit
// stderr: [select (no cases)]:
// stderr: main.bystander
package main

import (
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"runtime/debug"
	"syscall"
	"time"
)

func raise(number syscall.Signal) {
	syscall.Kill(os.Getpid(), number)
}

func fault() (isFault bool) {
	page, _ := syscall.Mmap(-1, 0, 4096, syscall.PROT_READ, syscall.MAP_ANON|syscall.MAP_PRIVATE)
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() { _, isFault = recover().(interface{ Addr() uintptr }) }()
	write(page)
	return false
}

//go:noinline
func write(page []byte) {
	page[8] = 1
}

//go:noinline
func bystander(started chan<- bool) {
	close(started)
	select {}
}

func main() {
	started := make(chan bool)
	go bystander(started)
	<-started

	received := make(chan os.Signal, 1)
	signal.Notify(received, syscall.SIGUSR1, syscall.SIGTERM)
	for _, number := range []syscall.Signal{syscall.SIGUSR1, syscall.SIGTERM, syscall.SIGUSR1} {
		raise(number)
		fmt.Println(<-received)
	}
	signal.Stop(received)
	raise(syscall.SIGUSR1)
	signal.Ignore(syscall.SIGTERM)
	raise(syscall.SIGTERM)
	fmt.Println("ignored:", signal.Ignored(syscall.SIGTERM))

	fmt.Println("fault:", fault())
	output, err := exec.Command("sh", "-c", "echo child; exit 3").Output()
	fmt.Printf("%q %v\n", output, err)

	raise(syscall.SIGQUIT)
	time.Sleep(time.Minute)
}
