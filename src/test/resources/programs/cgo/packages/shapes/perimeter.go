package shapes

import (
	// #include <shapes.h>
	// static int step(void) { return -1; }
	"C"
)

func Perimeter(width, height int) int {
	var box C.box = newBox(width, height)
	return int(C.perimeter(&box))
}

func Corners() int { return int(C.corners()) }

func Step() int { return int(C.step()) }
