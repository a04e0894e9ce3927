package main

import (
	"bytes"
	"fmt"
	"math"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"time"
)

type compiler struct {
	name  string
	path  string
	flags []string
}

type bench struct {
	scratch   string
	filter    *regexp.Regexp
	compilers [2]compiler // gc, then ugoc
}

func newBench(scratch string, filter *regexp.Regexp) *bench {
	return &bench{scratch, filter, [2]compiler{{"gc", *goPath, nil}, {"ugoc", *ugocPath, strings.Fields(*flags)}}}
}

// A result is what one process printed and cost.
type result struct {
	output                 []byte
	seconds, cpu, resident float64
}

func (b *bench) run(environment []string, words ...string) (result, error) {
	command := exec.Command(words[0], words[1:]...)
	command.Dir = b.scratch
	command.Env = slices.Concat(os.Environ(), []string{"CGO_ENABLED=0", "GOTOOLCHAIN=local", "GOPROXY=off"}, environment)
	var complaints bytes.Buffer
	command.Stderr = &complaints
	start := time.Now()
	output, err := command.Output()
	if err != nil {
		return result{}, fmt.Errorf("%s: %w\n%s", command, err, complaints.Bytes())
	}
	state := command.ProcessState
	return result{
		output:   output,
		seconds:  time.Since(start).Seconds(),
		cpu:      (state.UserTime() + state.SystemTime()).Seconds(),
		resident: float64(state.SysUsage().(*syscall.Rusage).Maxrss),
	}, nil
}

// invoke runs one of the compiler's commands, such as build, with its flags.
func (b *bench) invoke(c compiler, environment []string, command string, arguments ...string) (result, error) {
	return b.run(environment, slices.Concat([]string{c.path, command}, c.flags, arguments)...)
}

// pairs measures with gc and then with ugoc, so many times.
func (b *bench) pairs(count int, measure func(compiler) (result, error)) ([][2]result, error) {
	all := make([][2]result, count)
	for round := range all {
		for side, c := range b.compilers {
			var err error
			if all[round][side], err = measure(c); err != nil {
				return nil, err
			}
		}
	}
	return all, nil
}

func median(pairs [][2]result, figure func(gc, ugoc result) float64) float64 {
	var figures []float64
	for _, pair := range pairs {
		figures = append(figures, figure(pair[0], pair[1]))
	}
	slices.Sort(figures)
	return (figures[len(figures)/2] + figures[(len(figures)-1)/2]) / 2
}

func geometricMean(ratios []float64) float64 {
	sum := 0.0
	for _, ratio := range ratios {
		sum += math.Log(ratio)
	}
	return math.Exp(sum / float64(len(ratios)))
}

func timeRatio(gc, ugoc result) float64 { return ugoc.seconds / gc.seconds }
