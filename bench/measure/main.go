// Command measure compares ugoc with gc. scripts/bench runs it.
//
// Every figure is a ratio of ugoc's cost to gc's. The two take turns, and the median
// over the rounds is shown, so that a change in the machine's speed affects both alike.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"regexp"
)

var (
	ugocPath = flag.String("ugoc", "", "ugoc's launcher")
	goPath   = flag.String("go", "", "the go command")
	folder   = flag.String("programs", "", "the folder of benchmark programs")
	flags    = flag.String("flags", "", "more build flags for ugoc, such as -O3 or -gcflags=all=-l")
	only     = flag.String("only", "", "a regular expression that names must match")
	rounds   = flag.Int("rounds", 3, "how many times to run each pair")
)

func main() {
	log.SetFlags(0)
	flag.Usage = func() {
		fmt.Fprintln(os.Stderr, "usage: scripts/bench [flags] [projects] [guided] [programs] [kernels] [build] [pauses]")
		flag.PrintDefaults()
	}
	flag.Parse()
	if err := measure(flag.Args()); err != nil {
		log.Fatal(err)
	}
}

func measure(names []string) error {
	filter, err := regexp.Compile(*only)
	if err != nil {
		return err
	}
	scratch, err := os.MkdirTemp("", "ugoc-bench")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)

	bench := newBench(scratch, filter)
	suites := map[string]func() error{
		"projects": bench.projects, "guided": bench.guided,
		"programs": bench.programs, "kernels": bench.kernels, "build": bench.build, "pauses": bench.pauses,
	}
	if len(names) == 0 {
		names = []string{"programs"}
	}
	for _, name := range names {
		suite, known := suites[name]
		if !known {
			return fmt.Errorf("unknown suite %q: there are projects, guided, programs, kernels, build and pauses", name)
		}
		if err := suite(); err != nil {
			return err
		}
	}
	return nil
}
