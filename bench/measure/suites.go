package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// programs times each NAME.go that has a NAME.want, and checks what it prints.
func (b *bench) programs() error {
	wants, err := filepath.Glob(filepath.Join(*folder, "*", "*.want"))
	if err != nil {
		return err
	}
	fmt.Printf("%-24s %6s %6s %6s %6s\n", "", "time", "cpu", "memory", "size")
	var ratios []float64
	for _, want := range wants {
		stem := strings.TrimSuffix(want, ".want")
		name, _ := filepath.Rel(*folder, stem)
		if !b.filter.MatchString(name) {
			continue
		}
		pairs, err := b.program(stem)
		if err != nil {
			return err
		}
		ratio := median(pairs, timeRatio)
		fmt.Printf("%-24s %6.2f %6.2f %6.2f %6.2f\n", name, ratio,
			median(pairs, func(gc, ugoc result) float64 { return ugoc.cpu / gc.cpu }),
			median(pairs, func(gc, ugoc result) float64 { return ugoc.resident / gc.resident }),
			b.sizeRatio())
		ratios = append(ratios, ratio)
	}
	fmt.Printf("%-24s %6.2f\n", "geometric mean", geometricMean(ratios))
	return nil
}

func (b *bench) program(stem string) ([][2]result, error) {
	want, err := os.ReadFile(stem + ".want")
	if err != nil {
		return nil, err
	}
	for _, c := range b.compilers {
		if _, err := b.invoke(c, nil, "build", "-o", c.name, stem+".go"); err != nil {
			return nil, err
		}
	}
	return b.pairs(*rounds, func(c compiler) (result, error) {
		ran, err := b.run(nil, "./"+c.name)
		if err == nil && !bytes.Equal(ran.output, want) {
			err = fmt.Errorf("%s, built by %s, prints the wrong result", stem, c.name)
		}
		return ran, err
	})
}

// sizeRatio compares the executables that were built last.
func (b *bench) sizeRatio() float64 {
	var sizes [2]float64
	for side, c := range b.compilers {
		if info, err := os.Stat(filepath.Join(b.scratch, c.name)); err == nil {
			sizes[side] = float64(info.Size())
		}
	}
	return sizes[1] / sizes[0]
}

// libraryKernels are the standard library's own benchmarks of routines that gc has in assembly, and of P-384.
var libraryKernels = []struct{ path, benchmark string }{
	{"crypto/sha256", "^BenchmarkHash8K$/^Sum256$"},
	{"crypto/cipher", "^BenchmarkAESGCM$/^Seal-128-8192$"},
	{"hash/crc32", "^BenchmarkCRC32$/^poly=IEEE$/^size=32kB$/^align=0$"},
	{"math/big", "^BenchmarkNatMul$/^100$"},
	{"bytes", "^BenchmarkIndexByte$/^4K$"},
	{"hash/crc32", "^BenchmarkCRC32$/^poly=Castagnoli$/^size=40$/^align=0$"},
	{"crypto/md5", "^BenchmarkHash8K$"},
	{"crypto/sha512", "^BenchmarkHash8K$/^Sum512$"},
	{"crypto/ecdsa", "^BenchmarkSign$/^P256$"},
	{"crypto/ecdsa", "^BenchmarkVerify$/^P256$"},
	{"crypto/ecdsa", "^BenchmarkVerify$/^P384$"},
}

var nanosecondsPerOperation = regexp.MustCompile(`([\d.]+) ns/op`)

func (b *bench) kernels() error {
	for _, kernel := range libraryKernels {
		if !b.filter.MatchString(kernel.path) {
			continue
		}
		for _, c := range b.compilers {
			if _, err := b.invoke(c, nil, "test", "-c", "-o", c.name, kernel.path); err != nil {
				return err
			}
		}
		pairs, err := b.pairs(*rounds, func(c compiler) (result, error) {
			ran, err := b.run(nil, "./"+c.name, "-test.run=^$", "-test.benchtime=300ms", "-test.bench="+kernel.benchmark)
			if err != nil {
				return ran, err
			}
			found := nanosecondsPerOperation.FindSubmatch(ran.output)
			if found == nil {
				return ran, fmt.Errorf("%s has no benchmark %s", kernel.path, kernel.benchmark)
			}
			ran.seconds, err = strconv.ParseFloat(string(found[1]), 64)
			return ran, err
		})
		if err != nil {
			return err
		}
		fmt.Printf("%-16s %-56s %6.2f\n", kernel.path, kernel.benchmark, median(pairs, timeRatio))
	}
	return nil
}

// build times a program that prints through fmt: once with empty caches, and then after edits.
func (b *bench) build() error {
	caches := []string{"GOCACHE=" + filepath.Join(b.scratch, "gc-cache"), "UGOC_CACHE=" + filepath.Join(b.scratch, "ugoc-cache")}
	editAndBuild := func(c compiler) (result, error) {
		source := fmt.Appendf(nil, "package main\n\nimport \"fmt\"\n\nfunc main() { fmt.Println(\"hello\", %d) }\n", time.Now().UnixNano())
		if err := os.WriteFile(filepath.Join(b.scratch, "hello.go"), source, 0o666); err != nil {
			return result{}, err
		}
		return b.invoke(c, caches, "build", "-o", c.name, "hello.go")
	}
	for _, stage := range []struct {
		name   string
		rounds int
	}{{"with empty caches", 1}, {"after an edit", *rounds}} {
		pairs, err := b.pairs(stage.rounds, editAndBuild)
		if err != nil {
			return err
		}
		fmt.Printf("hello %-18s %6.2f (%.2f s)\n", stage.name, median(pairs, timeRatio),
			median(pairs, func(_, ugoc result) float64 { return ugoc.seconds }))
	}
	fmt.Printf("hello %-18s %6.2f\n", "size", b.sizeRatio())
	return nil
}

// pauses reports how long the collector stops the world and holds a goroutine up, under several loads.
func (b *bench) pauses() error {
	for _, c := range b.compilers {
		if _, err := b.invoke(c, nil, "build", "-o", c.name, filepath.Join(*folder, "pauses", "main.go")); err != nil {
			return err
		}
	}
	for _, load := range []string{"map", "goroutines", "finalizers", "slice"} {
		pairs, err := b.pairs(*rounds, func(c compiler) (result, error) { return b.run(nil, "./"+c.name, load) })
		if err != nil {
			return err
		}
		fmt.Printf("%-10s", load)
		for column, name := range []string{"pause", "delay"} {
			milliseconds := func(ran result) float64 {
				nanoseconds, _ := strconv.ParseFloat(strings.Fields(string(ran.output))[column], 64)
				return nanoseconds / float64(time.Millisecond)
			}
			fmt.Printf("  longest %s %6.1f ms (gc %6.1f)", name,
				median(pairs, func(_, ugoc result) float64 { return milliseconds(ugoc) }),
				median(pairs, func(gc, _ result) float64 { return milliseconds(gc) }))
		}
		fmt.Println()
	}
	return nil
}
