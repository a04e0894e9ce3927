package p

func a(x int, string) {}
func b(x int, *T) {}
func c(x ...int, y int) {}
func () d() {}
func (t T) e[P any]() {}
func f[P]() {}

var v

type S struct {
	[]int
	a, b
	fine int
}

import "late"
