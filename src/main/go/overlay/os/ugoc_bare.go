//go:build ugoc_none

package os

import "errors"

// The tree's initializers of these would keep system calls in every program. The link still refuses their use.

var (
	Stdin  = &File{&file{name: "/dev/stdin"}}
	Stdout = &File{&file{name: "/dev/stdout"}}
	Stderr = &File{&file{name: "/dev/stderr"}}
)

func checkPidfdOnce() error { return errors.ErrUnsupported }
