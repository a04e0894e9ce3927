package main

import (
	"fmt"
	"io"
	"maps"
	"math"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
)

const (
	// callsEach is the number of calls to which each workload's counts are scaled.
	callsEach = 1e6

	// A line with no count as high as this is left out. What it is about is compiled as without a profile.
	leastCount = callsEach / 1000

	// Other programs have other data, so no branch is said to go one way more often than this for each time the other.
	mostOdds = 100
)

// profile has the counts of each line, by the fields before them. docs/pgo.md describes the lines.
type profile map[[3]string][]float64

// readProfile leaves out this program's own functions, those that never ran, and calls of the packages that count
// nothing. Those are the runtime and its imports, whose code must be the same under every profile.
func readProfile(file string) profile {
	read, counting := profile{}, map[string]bool{}
	for line := range strings.Lines(string(must(os.ReadFile(file)))) {
		fields := strings.Split(strings.TrimSuffix(line, "\n"), "\t")
		if len(fields) < 4 || strings.Contains(line, "\tmain.") {
			continue
		}
		var counts []float64
		for _, field := range fields[3:] {
			counts = append(counts, must(strconv.ParseFloat(field, 64)))
		}
		read.addLine([3]string(fields), counts, 1)
		counting[packageOf(fields[1])] = true
	}
	maps.DeleteFunc(read, func(key [3]string, _ []float64) bool { return key[0] == "call" && !counting[packageOf(key[2])] })
	return read
}

func packageOf(symbol string) string {
	symbol, _, _ = strings.Cut(symbol, "[")
	folder, last := path.Split(symbol)
	name, _, _ := strings.Cut(last, ".")
	return folder + name
}

func (p profile) addLine(key [3]string, counts []float64, scale float64) {
	if p[key] == nil {
		p[key] = make([]float64, len(counts))
	}
	for i, count := range counts {
		p[key][i] += count * scale
	}
}

func (p profile) add(workload profile) {
	var calls float64
	for key, counts := range workload {
		if key[0] == "call" {
			calls += counts[0]
		}
	}
	for key, counts := range workload {
		p.addLine(key, counts, callsEach/calls)
	}
}

func (p profile) write(out io.Writer) {
	fmt.Fprintln(out, "ugoc profile 1")
	for _, key := range slices.SortedFunc(maps.Keys(p), func(a, b [3]string) int { return slices.Compare(a[:], b[:]) }) {
		counts := p[key]
		if slices.Max(counts) < leastCount || key[0] == "func" && len(counts) == 1 {
			continue
		}
		fmt.Fprint(out, strings.Join(key[:], "\t"), "\t", rounded(counts[0]))
		for ways := range slices.Chunk(counts[1:], 2) {
			taken, other := odds(ways[0], ways[1])
			fmt.Fprint(out, "\t", taken, "\t", other)
		}
		fmt.Fprintln(out)
	}
	fmt.Fprintln(out, "end")
}

// odds gives a branch's two counts as shares, since only their ratio matters. One that hardly ran keeps ugoc's own guess.
func odds(taken, other float64) (int, int) {
	if taken+other < 1 {
		return 0, 0
	}
	share := int(math.Round(mostOdds * taken / (taken + other)))
	return share, mostOdds - share
}

// rounded keeps two digits, so that most lines stay as they are when the profile is recorded again.
func rounded(count float64) int {
	return int(must(strconv.ParseFloat(strconv.FormatFloat(count, 'e', 1, 64), 64)))
}
