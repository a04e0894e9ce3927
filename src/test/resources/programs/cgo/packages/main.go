// A program without C of its own imports two packages that have C files, headers and the same static names.
package main

import (
	"fmt"

	"example.com/packages/counter"
	"example.com/packages/shapes"
)

func main() {
	fmt.Println(counter.Next(), counter.Next(), counter.Kind)
	fmt.Println(shapes.Area(3, 4), shapes.Perimeter(3, 4), shapes.Corners(), shapes.Step())
}
