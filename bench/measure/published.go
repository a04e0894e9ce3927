package main

import (
	"bufio"
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// The suites in this file build in the module that scripts/projects lays out.

var projects = []string{
	"github.com/dop251/goja",
	"github.com/fxamacker/cbor/v2",
	"github.com/gin-gonic/gin",
	"github.com/go-playground/validator/v10",
	"github.com/gorilla/mux",
	"github.com/hashicorp/golang-lru",
	"github.com/klauspost/compress/flate",
	"github.com/pkg/errors",
	"github.com/rs/zerolog",
	"github.com/shopspring/decimal",
	"go.uber.org/zap",
	"google.golang.org/protobuf/proto",
}

const benchmarksEach, resultsEach = 6, 3

func (b *bench) answer(words ...string) (string, error) {
	ran, err := b.run(nil, words...)
	return string(bytes.TrimSpace(ran.output)), err
}

func (b *bench) module() (string, error) {
	return b.answer(filepath.Join(*folder, "..", "scripts", "projects"), "--folder")
}

// buildIn runs a command of a compiler in a module, and returns the executable that it writes.
func (b *bench) buildIn(module string, c compiler, name, command string, arguments ...string) (string, error) {
	program := filepath.Join(b.scratch, name)
	_, err := b.run(nil, slices.Concat([]string{c.path, command, "-C", module, "-o", program}, c.flags, arguments)...)
	return program, err
}

// projects times an even sample of each project's own benchmarks. The least time of each side counts.
func (b *bench) projects() error {
	module, err := b.module()
	if err != nil {
		return err
	}
	var means []float64
	for _, path := range projects {
		if !b.filter.MatchString(path) {
			continue
		}
		ratios, err := b.project(module, path)
		if err != nil {
			return err
		}
		worst := slices.MaxFunc(slices.Collect(maps.Keys(ratios)), func(first, second string) int {
			return cmp.Compare(ratios[first], ratios[second])
		})
		means = append(means, geometricMean(slices.Collect(maps.Values(ratios))))
		fmt.Printf("%-40s %6.2f   worst %4.2f %s\n", path, means[len(means)-1], ratios[worst], worst)
	}
	fmt.Printf("%-40s %6.2f\n", "geometric mean", geometricMean(means))
	return nil
}

func (b *bench) project(module, path string) (map[string]float64, error) {
	var programs [2]string
	var err error
	for side, c := range b.compilers {
		if programs[side], err = b.buildIn(module, c, c.name, "test", "-vet=off", "-c", path); err != nil {
			return nil, err
		}
	}
	source, err := b.answer(*goPath, "list", "-C", module, "-f", "{{.Dir}}", path)
	if err != nil {
		return nil, err
	}
	list := exec.Command(programs[0], "-test.list=^Benchmark")
	list.Dir = source
	listed, err := list.Output()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", list, err)
	}
	names, ratios := strings.Fields(string(listed)), map[string]float64{}
	for sample := range slices.Chunk(names, max(1, (len(names)+benchmarksEach-1)/benchmarksEach)) {
		least := [2]map[string]float64{{}, {}}
		for range *rounds {
			for side, program := range programs {
				if err := timeBenchmark(program, source, sample[0], least[side]); err != nil {
					return nil, err
				}
			}
		}
		var results []float64
		for name, time := range least[0] {
			// Below a nanosecond the loop has been optimized away.
			if min(time, least[1][name]) >= 1 {
				results = append(results, least[1][name]/time)
			}
		}
		if len(results) > 0 {
			ratios[sample[0]] = geometricMean(results)
		}
	}
	if len(ratios) == 0 {
		return nil, fmt.Errorf("no benchmark of %s gives a result", path)
	}
	return ratios, nil
}

var benchmarkResult = regexp.MustCompile(`^(Benchmark\S+)\s+\d+\s+([\d.]+) ns/op`)

// timeBenchmark lowers the least times of a benchmark's first few results.
func timeBenchmark(program, source, name string, least map[string]float64) error {
	command := exec.Command(program, "-test.run=^$", "-test.benchtime=50ms", "-test.bench=^"+name+"$")
	command.Dir = source
	output, err := command.StdoutPipe()
	if err == nil {
		err = command.Start()
	}
	if err != nil {
		return err
	}
	defer command.Wait()
	defer command.Process.Kill()
	for lines, count := bufio.NewScanner(output), 0; count < resultsEach && lines.Scan(); {
		if found := benchmarkResult.FindStringSubmatch(lines.Text()); found != nil {
			time, _ := strconv.ParseFloat(found[2], 64)
			if earlier, isKnown := least[found[1]]; !isKnown || time < earlier {
				least[found[1]] = time
			}
			count++
		}
	}
	return nil
}

// guided times bench/guided as each compiler builds it with and without a profile of its other input.
func (b *bench) guided() error {
	module, err := b.module()
	if err != nil {
		return err
	}
	source, root := filepath.Join(*folder, "guided", "main.go"), filepath.Dir(filepath.Dir(*goPath))
	samples, counts := filepath.Join(b.scratch, "cpu.pprof"), filepath.Join(b.scratch, "ugoc.profile")
	gc, ugoc := b.compilers[0], b.compilers[1]
	for _, build := range []struct {
		compiler   compiler
		name, flag string
		training   []string
	}{
		{gc, "gc", "-pgo=off", []string{"training", samples}},
		{gc, "gc-samples", "-pgo=" + samples, nil},
		{ugoc, "ugoc", "-pgo=off", nil},
		{ugoc, "recording", "--record-profile", []string{"training"}},
		{ugoc, "ugoc-counts", "-pgo=" + counts, nil},
	} {
		program, err := b.buildIn(module, build.compiler, build.name, "build", build.flag, source)
		if err == nil && build.training != nil {
			_, err = b.run(nil, slices.Concat([]string{program, root}, build.training)...)
		}
		if err != nil {
			return err
		}
	}
	builds := []string{"gc", "gc-samples", "ugoc", "ugoc-counts"}
	ratios := map[string][]float64{}
	fmt.Printf("%-16s %12s %12s %12s\n", "", builds[1], builds[2], builds[3])
	for _, workload := range []string{"interpreter", "encoder", "parser", "service", "compressor"} {
		seconds, outputs := map[string][]float64{}, map[string]bool{}
		for range *rounds {
			for _, build := range builds {
				ran, err := b.run(nil, "./"+build, root, workload)
				if err != nil {
					return err
				}
				seconds[build], outputs[string(ran.output)] = append(seconds[build], ran.seconds), true
			}
		}
		if len(outputs) > 1 {
			return fmt.Errorf("the builds of the %s print different results", workload)
		}
		fmt.Printf("%-16s", workload)
		for _, build := range builds[1:] {
			ratio := slices.Min(seconds[build]) / slices.Min(seconds["gc"])
			ratios[build] = append(ratios[build], ratio)
			fmt.Printf(" %12.2f", ratio)
		}
		fmt.Println()
	}
	fmt.Printf("%-16s", "geometric mean")
	for _, build := range builds[1:] {
		fmt.Printf(" %12.2f", geometricMean(ratios[build]))
	}
	fmt.Println()
	return nil
}
