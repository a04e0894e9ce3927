// What a program makes of signals that it inherits ignored or blocked, and what its children inherit in turn.
//
// needs: host
package main

import (
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"runtime"
	"syscall"
	"unsafe"
)

func changeMask(block uint64) (previous uint64) {
	syscall.RawSyscall6(syscall.SYS_RT_SIGPROCMASK, 0, uintptr(unsafe.Pointer(&block)),
		uintptr(unsafe.Pointer(&previous)), 8, 0, 0)
	return previous
}

func bit(number syscall.Signal) uint64 { return 1 << (number - 1) }

func raise(number syscall.Signal) { syscall.Kill(os.Getpid(), number) }

func run(role string) {
	child := exec.Command(os.Args[0], role)
	child.Stdout = os.Stdout
	fmt.Println(role, "ended:", child.Run())
}

func heir() {
	fmt.Printf("blocked: %#x\n", changeMask(0))
	received := make(chan os.Signal, 1)

	// A blocked signal waits until it is asked for, even by a thread that then ends.
	raise(syscall.SIGUSR1)
	asked := make(chan bool)
	go func() {
		runtime.LockOSThread()
		signal.Notify(received, syscall.SIGUSR1)
		close(asked)
	}()
	<-asked
	fmt.Println(<-received)
	for range 20 {
		raise(syscall.SIGUSR1)
		<-received
		signal.Stop(received)
		raise(syscall.SIGUSR1)
		signal.Notify(received, syscall.SIGUSR1)
		<-received
	}
	run("grandchild")

	fmt.Println("ignored:", signal.Ignored(syscall.SIGHUP), signal.Ignored(syscall.SIGTERM))
	raise(syscall.SIGHUP)
	signal.Notify(received, syscall.SIGHUP)
	raise(syscall.SIGHUP)
	fmt.Println(<-received)
	signal.Stop(received)
	raise(syscall.SIGHUP)

	signal.Ignore(syscall.SIGINT)
	signal.Notify(received, syscall.SIGINT)
	signal.Stop(received)
	raise(syscall.SIGINT)

	reader, writer, _ := os.Pipe()
	reader.Close()
	fmt.Println(writer.WriteString("x"))
	syscall.Dup3(int(writer.Fd()), 1, 0)
	fmt.Println("fatal")
}

func main() {
	switch {
	case len(os.Args) == 1:
		runtime.LockOSThread()
		signal.Ignore(syscall.SIGHUP, syscall.SIGTERM, syscall.SIGPIPE)
		changeMask(bit(syscall.SIGUSR1) | bit(syscall.SIGCHLD) | bit(syscall.SIGTERM) | bit(syscall.SIGPROF))
		run("heir")
	case os.Args[1] == "heir":
		heir()
	default:
		fmt.Printf("blocked: %#x\n", changeMask(0))
	}
}
