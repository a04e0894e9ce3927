//go:build linux && !race

package p

import (
	_ "embed"
	. "fmt"
)

//go:noinline
//ugoc:intrinsic add
func f()

func g()

var (
	//go:embed a.txt b.txt
	files FS
	other interface {
		M()
	}
)
