package shapes

// #cgo CFLAGS: -I${SRCDIR}/include -DSIDES=4 -std=c89
// #include <shapes.h>
import "C"

func newBox(width, height int) C.box { return C.box{C.int(width), C.int(height)} }

func Area(width, height int) int { return int(C.area(newBox(width, height))) }
