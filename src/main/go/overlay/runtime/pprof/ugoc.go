package pprof

import (
	"errors"
	"io"
)

// The profile of leaked goroutines is an experiment that needs gc's collector.

func writeGoroutineLeak(io.Writer, int) error {
	return errors.New("pprof: the goroutineleak profile is not supported by ugoc")
}

func runtime_goroutineleakcount() int { return 0 }
