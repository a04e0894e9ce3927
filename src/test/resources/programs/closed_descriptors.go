// A program that starts with its standard descriptors closed finds /dev/null there.
//
// needs: host
package main

import (
	"fmt"
	"os"
	"syscall"
)

func child() {
	null, _ := os.Stat(os.DevNull)
	for _, file := range []*os.File{os.Stdin, os.Stdout, os.Stderr} {
		if status, err := file.Stat(); err != nil || !os.SameFile(status, null) {
			os.Exit(3)
		}
	}
	data, _ := os.Create("data")
	fmt.Println("output")
	println("error")
	data.WriteString("record")
}

func main() {
	if len(os.Args) > 1 {
		child()
		return
	}
	closed := ^uintptr(0)
	id, err := syscall.ForkExec(os.Args[0], []string{"", "child"}, &syscall.ProcAttr{Files: []uintptr{closed, closed, closed}})
	if err != nil {
		panic(err)
	}
	var status syscall.WaitStatus
	syscall.Wait4(id, &status, 0, nil)
	data, _ := os.ReadFile("data")
	fmt.Printf("%d %q\n", status.ExitStatus(), data)
}
