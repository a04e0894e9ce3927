// The CPU quota is that of the process's own control group, in either version. A chroot stands in for the kernel's
// files, and the runtime is asked directly, because two CPUs are too few for a quota to show in GOMAXPROCS.
//
// needs: host root
package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	_ "unsafe" // for go:linkname
)

//go:linkname cpuQuota runtime.cpuQuota
func cpuQuota() int64

func write(path, text string) {
	os.MkdirAll(filepath.Dir(path), 0o755)
	os.WriteFile(path, []byte(text+"\n"), 0o644)
}

func main() {
	if len(os.Args) == 1 {
		for _, version := range []string{"1", "2"} {
			child := exec.Command(os.Args[0], version)
			child.Env = []string{"GOMAXPROCS=1"} // so that it does not look before the chroot
			output, err := child.CombinedOutput()
			fmt.Printf("%s: %q %v\n", version, output, err)
		}
		return
	}
	root, _ := os.MkdirTemp(".", "")
	if err := syscall.Chroot(root); err != nil {
		panic(err)
	}
	limit, values := "/groups/pod/app/cpu.max", []string{"250000 100000", "400000 50000", "max 100000", "?"}
	if os.Args[1] == "1" {
		write("/proc/self/cgroup", "3:memory:/other\n2:cpu,cpuacct:/pod/app")
		write("/proc/self/mountinfo", "30 20 0:26 / /groups rw - cgroup cgroup rw,cpu,cpuacct")
		write("/groups/pod/app/cpu.cfs_period_us", "100000")
		limit, values = "/groups/pod/app/cpu.cfs_quota_us", []string{"250000", "800000", "-1", "?"}
	} else {
		write("/proc/self/cgroup", "0::/pod/app")
		write("/proc/self/mountinfo", "30 20 0:26 / /groups rw - cgroup2 cgroup2 rw")
	}
	for _, value := range values {
		write(limit, value)
		fmt.Print(min(cpuQuota(), 99), " ")
	}
}
