//go:build ugoc_minimal

package pprof

import (
	"errors"
	"io"
)

func notSampled(profile string) error {
	return errors.New("pprof: a program built with --runtime=minimal has no " + profile + " profile")
}

func StartCPUProfile(io.Writer) error                { return notSampled("CPU") }
func writeHeapInternal(io.Writer, int, string) error { return notSampled("heap") }
