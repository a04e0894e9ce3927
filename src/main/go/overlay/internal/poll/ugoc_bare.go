//go:build ugoc_none

package poll

// As a variable that is set at the start, this would keep its system call in every program.
func supportCopyFileRange() bool { return false }
