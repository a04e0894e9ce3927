package shapes_test

import (
	"testing"

	"example.com/covered/shapes"
)

func TestAll(t *testing.T) {
	for n := range 3 {
		shapes.Choices(n)
		new(shapes.Stack[string]).Push("")
		new(shapes.Stack[int]).Push(n)
		shapes.Trailing(n == 1)
		shapes.Generated(n)
	}
	shapes.Loops(3)
}
