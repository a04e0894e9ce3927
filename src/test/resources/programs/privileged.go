// A program with more rights than its caller shows no traces and dumps no core, whatever that caller asks for.
//
// needs: host root
package main

import (
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"sync"
	"syscall"
	"time"
)

func main() {
	if len(os.Args) == 1 {
		// With a real user that differs from the effective one, the kernel starts programs as if they were setuid.
		runtime.LockOSThread()
		if _, _, errno := syscall.RawSyscall(syscall.SYS_SETRESUID, 65534, 0, 0); errno != 0 {
			panic(errno)
		}
		for _, how := range []string{"environment", "panic", "fatal", "deadlock", "signal"} {
			child := exec.Command(os.Args[0], how)
			child.Env = []string{"GOTRACEBACK=crash"}
			output, err := child.CombinedOutput()
			fmt.Printf("%q %v\n", strings.TrimSpace(string(output)), err)
		}
		return
	}
	switch os.Args[1] {
	case "environment":
		fmt.Println(os.Environ())
	case "panic":
		panic("oh")
	case "fatal":
		new(sync.Mutex).Unlock()
	case "deadlock":
		select {}
	case "signal":
		syscall.Kill(os.Getpid(), syscall.SIGQUIT)
		time.Sleep(time.Minute)
	}
}
