// The tree's other files are gc's bridge to C. ugoc has its own, in runtime/internal/libc.
//
//ugoc:drop *.go
//ugoc:use handle.go

package cgo

// Incomplete stands for a C type whose size is not known.
type Incomplete struct {
	_ struct{}
}
