package p

import (
	"fmt",
	"os"
)

count := 0

func f() {
	while x < 3 {
		x++
	}
	for v in values {
	}
	y := x > 0 ? 1 : 2
	z := x++
	var w := 1
	if x = 1 {
	}
	if (x > 0) return
	s := 'text'
	func inner() {}
	b.First()
		.Second()
}
