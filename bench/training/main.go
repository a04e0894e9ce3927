// Command training records the profile with which ugoc compiles Go's library. It must be built with --record-profile.
//
//	training GOROOT            prints the profile
//	training GOROOT WORKLOAD   runs one workload
//
// A workload is the ordinary use of some packages, on data made from the Go tree's own files. Each runs in a process of
// its own, so that all can be given the same weight.
package main

import (
	"log"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
)

var workloads = map[string]func(*corpus){
	"archives":  archives,
	"binary":    binaryFormats,
	"gosource":  goSource,
	"gotypes":   goTypes,
	"http":      plainHTTP,
	"http2":     secureHTTP,
	"images":    images,
	"json":      jsonDocuments,
	"logging":   logging,
	"numbers":   numbers,
	"printing":  printing,
	"regexps":   regexps,
	"sorting":   sorting,
	"tables":    tables,
	"templates": templates,
	"text":      text,
	"times":     times,
	"xml":       xmlDocuments,
}

func main() {
	if len(os.Args) > 2 {
		workloads[os.Args[2]](readCorpus(os.Args[1]))
		return
	}
	scratch := must(os.MkdirTemp("", "training"))
	defer os.RemoveAll(scratch)
	total := profile{}
	for _, name := range slices.Sorted(maps.Keys(workloads)) {
		file := filepath.Join(scratch, name)
		run := exec.Command(must(os.Executable()), os.Args[1], name)
		run.Env, run.Stderr = append(os.Environ(), "UGOC_PROFILE="+file), os.Stderr
		check(run.Run())
		total.add(readProfile(file))
	}
	total.write(os.Stdout)
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}
