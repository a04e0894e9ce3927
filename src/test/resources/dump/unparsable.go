package main

import "no/such/package"

func f() {
	x := 1 +
}

var y = 2
