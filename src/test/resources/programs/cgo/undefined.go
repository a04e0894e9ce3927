// What C leaves undefined gives Go an ordinary value, although the call is inlined.
package main

/*
static int add(int a, int b) { return a + b; }
static void square(int *n) { *n *= *n; }
static unsigned shift(unsigned x, int count) { return x << count; }
static int quotient(int a, int b) { return a / b; }
static int whole(double x) { return x; }
static double residue(void) { double tenth = 0.1; return tenth * 10 - 1; }
*/
import "C"

import (
	"fmt"
	"math"
	"os"
	"runtime"
)

func main() {
	unknown := C.int(len(os.Args))

	x := math.MaxInt32 * unknown
	sum := C.add(x, 1)
	fmt.Println(sum, sum > x)

	n := 46341 * unknown
	C.square(&n)
	fmt.Println(n, n < 0)

	fmt.Println(C.shift(3, 33))
	tooLarge := C.whole(3e10)
	fmt.Println(tooLarge == math.MinInt32 || tooLarge == math.MaxInt32)
	fmt.Println(C.quotient(7, 2))
	fmt.Println(C.residue() == 0 || runtime.GOARCH == "arm64")
}
