// How each kind of crash obeys GOTRACEBACK and debug.SetCrashOutput.
//
// needs: host
package main

import (
	"fmt"
	"os"
	"os/exec"
	"runtime/debug"
	"strings"
	"sync"
	"syscall"
	"time"
)

func crash(how string) {
	syscall.Setrlimit(syscall.RLIMIT_CORE, &syscall.Rlimit{})
	debug.SetCrashOutput(os.Stdout, debug.CrashOptions{})
	switch how {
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

func main() {
	if len(os.Args) > 1 {
		crash(os.Args[1])
	}
	for _, level := range []string{"none", "single", "3", "nonsense", "crash"} {
		for _, how := range []string{"panic", "fatal", "deadlock", "signal"} {
			child := exec.Command(os.Args[0], how)
			child.Env = []string{"GOTRACEBACK=" + level}
			copied, _ := child.Output()
			status := child.ProcessState.Sys().(syscall.WaitStatus)
			fmt.Println(level, how, status.ExitStatus(), status.Signal(), strings.Contains(string(copied), "main.crash"))
		}
	}
}
