//ugoc:rename profileBuilder.build buildWithoutEntries

package pprof

import (
	"errors"
	"fmt"
	"io"
	"runtime"
	_ "unsafe" // for go:linkname
)

//go:linkname codeSizeAt runtime.codeSizeAt
func codeSizeAt(entry uintptr) uint32

// build adds to a CPU profile where its functions start and how long they are, so that `ugoc explain` needs no
// executable to find the instruction at an address. The tool pprof shows no comment that begins with '#'.
func (b *profileBuilder) build() error {
	var comment []byte
	seen := map[uintptr]bool{}
	for sample := b.m.all; sample != nil; sample = sample.nextAll {
		for _, pc := range sample.stk {
			if seen[pc] {
				continue
			}
			seen[pc] = true
			if function := runtime.FuncForPC(pc); function != nil && !seen[function.Entry()] {
				seen[function.Entry()] = true
				comment = fmt.Appendf(comment, " %x+%x", function.Entry(), codeSizeAt(function.Entry()))
			}
		}
	}
	if comment != nil {
		b.pb.int64(tagProfile_Comment, b.stringIndex("#sizes"+string(comment)))
	}
	return b.buildWithoutEntries()
}

// The profile of leaked goroutines is an experiment that needs gc's collector.

func writeGoroutineLeak(io.Writer, int) error {
	return errors.New("pprof: the goroutineleak profile is not supported by ugoc")
}

func runtime_goroutineleakcount() int { return 0 }
