// Assembly calls func values with gc's registers, and the addresses of assembly with the stack. Where it cannot be
// known that gc's registers will do, a call of Go code ends the program.
//
// exit: 2
// stderr: fatal error: assembly calls main.ignored through its address
package main

import (
	"fmt"
	"reflect"
	"unsafe"

	"example.com/funcvalues/hidden"
)

type mixed func(a, b, c, d, e, f int, x float64) (int, int, int, bool, float64)

// apply calls f(1, 2, 3, 4, 5, 6, x).
func apply(f mixed, x float64) (a, b, c int, d bool, y float64)

// jump ends by going to hook.
func jump()

// twice calls a function of its own through that function's address.
func twice(n int) int

func idle()

var hook func()

type scale int

func (s scale) mix(a, b, c, d, e, f int, x float64) (int, int, int, bool, float64) {
	return int(s) * (10*a + b), 10*c + d, 10*e + f, x > 1, 2 * x
}

func depth(n int) int {
	if n == 0 {
		return 0
	}
	return depth(n-1) + 1
}

func ignored() {}

func main() {
	method := scale(100).mix
	fmt.Println(apply(method, 1.5))
	fmt.Println(apply(func(a, b, c, d, e, f int, x float64) (int, int, int, bool, float64) {
		return method(f, e, d, c, b, depth(100000), x)
	}, 0.5))
	made := reflect.MakeFunc(reflect.TypeFor[mixed](), reflect.ValueOf(method).Call)
	fmt.Println(apply(made.Interface().(mixed), 4))

	hook = idle
	jump()
	calls := 0
	hook = func() { calls++ }
	jump()
	jump()
	fmt.Println(calls, twice(21), hidden.Twice(4))

	f := ignored
	hidden.Call(*(*unsafe.Pointer)(unsafe.Pointer(&f)))
}
