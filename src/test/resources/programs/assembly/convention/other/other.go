// Package other has assembly that the assembly of another package calls.
package other

func Triple(n int64) int64
