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
	for (int i = 0; i < 3; i++) {
	}
	int n = 5
	++n
	list := [1, 2, 3]
	if n > 0 and n < 9 {
	}
	if n > 0 {
	} elif n < 0 {
	}
}

func add(a: int, b: int) int
