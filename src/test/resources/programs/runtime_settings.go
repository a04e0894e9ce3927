// The settings that the runtime takes from its environment.
//
// needs: host
package main

import (
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"runtime/debug"
	"strings"
	"sync/atomic"
	"time"
)

var block []byte

var questions = map[string]func() any{
	"percent": func() any { return debug.SetGCPercent(100) },
	"timer": func() any {
		timer := time.NewTimer(0)
		time.Sleep(time.Millisecond)
		return fmt.Sprint(cap(timer.C), len(timer.C), timer.Stop(), len(timer.C))
	},
	"huge": func() any {
		block = make([]byte, 64<<20)
		mappings, _ := os.ReadFile("/proc/self/smaps")
		return strings.Contains(string(mappings), " hg")
	},
	"spinning": func() any {
		var stop atomic.Bool
		go func() {
			for !stop.Load() {
			}
		}()
		time.Sleep(time.Millisecond)
		runtime.GC() // Under gc this waits for ever. ugoc still interrupts as a last resort.
		stop.Store(true)
		return "collected"
	},
	"nothing": func() any { return "" },
}

func main() {
	if len(os.Args) > 1 {
		fmt.Print(questions[os.Args[1]]())
		return
	}
	for _, trial := range [][2]string{
		{"percent", "GOGC=-1"},
		{"percent", "GOGC=+50"},
		{"timer", "GODEBUG=asynctimerchan=0"},
		{"timer", "GODEBUG=asynctimerchan=1"},
		{"timer", "GODEBUG=asynctimerchan=2"},
		{"huge", "GODEBUG=disablethp=1"},
		{"spinning", "GODEBUG=asyncpreemptoff=1"},
		{"nothing", "GODEBUG=schedtrace=1000,inittrace=0,madvdontneed=1"},
	} {
		child := exec.Command(os.Args[0], trial[0])
		child.Env = trial[1:]
		output, err := child.CombinedOutput()
		fmt.Printf("%s: %q %v\n", trial[1], output, err)
	}
}
