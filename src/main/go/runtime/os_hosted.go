//go:build !ugoc_none

package runtime

import "internal/goos"

const (
	// bare is true if there is no operating system.
	bare = false

	systemName = goos.GOOS
)
