package main

import (
	"os"

	"example.com/covered/untested"
)

func main() {
	if untested.Sign(1-len(os.Args)) < 0 {
		os.Exit(4)
	}
}
