// Calls through reflect agree with compiled ones on which values travel in registers and which in memory.
//
// again: GODEBUG=gcstress=1,gccheckmark=1
package main

import (
	"fmt"
	"reflect"
	"runtime"
	"strings"
)

type mixed struct {
	small int8
	ratio float32
	text  string
}

type wide struct{ words [3]*int }

func many(a int8, s string, b []int, c uint16, d any, e mixed) (string, []int, any, mixed, int8, uint16) {
	runtime.GC()
	return s + "!", append(b, 3), d, e, -a, c + 1
}

func floats(a, b, c, d float64, e, f float32, g, h complex128) (complex128, complex128, float32, float64, float64) {
	return g + h, g * h, e - f, a / b, c * d
}

type counter struct{ base int }

func (c counter) Shift(a, b, d, e, f, g, h, i int, w wide) (int, wide, string) {
	w.words[0], w.words[2] = w.words[2], w.words[0]
	return c.base + a + 2*b + 3*d + 4*e + 5*f + 6*g + 7*h + 8*i, w, strings.Repeat("z", a)
}

// relayed returns a function that does what f does, by way of MakeFunc and Call.
func relayed[F any](f F) F {
	value := reflect.ValueOf(f)
	return reflect.MakeFunc(value.Type(), value.Call).Interface().(F)
}

func main() {
	fmt.Println(relayed(many)(5, "s", []int{1, 2}, 9, 1.5, mixed{-1, 0.25, "m"}))
	fmt.Println(relayed(floats)(1, 2, 3, 4, 5, 6, 1+2i, 3-1i))

	one, two := 1, 2
	shift := reflect.ValueOf(counter{100}).Method(0).Interface().(func(_, _, _, _, _, _, _, _ int, _ wide) (int, wide, string))
	sum, swapped, text := relayed(shift)(1, 2, 3, 4, 5, 6, 7, 8, wide{[3]*int{&one, nil, &two}})
	fmt.Println(sum, *swapped.words[0], *swapped.words[2], text)

	// A type that the program also spells out is the same type when reflect makes it.
	_, same := reflect.MakeMap(reflect.MapOf(reflect.TypeFor[mixed](), reflect.TypeFor[[]wide]())).Interface().(map[mixed][]wide)
	fmt.Println(same, reflect.ArrayOf(2, reflect.TypeFor[counter]()) == reflect.TypeOf([2]counter{}))

	// The collector needs a mask for a type that is too large to come with one.
	table := reflect.New(reflect.ArrayOf(40000, reflect.TypeFor[mixed]())).Elem()
	for i := range table.Len() {
		table.Index(i).Set(reflect.ValueOf(mixed{text: fmt.Sprint("entry ", i)}))
	}
	runtime.GC()
	for range 40000 {
		text = fmt.Sprint("garbage ", sum)
	}
	fmt.Println(table.Index(0), table.Index(39999))

	// An embedded field prints as its type, whatever its own name is.
	type alias = counter
	fmt.Printf("%T\n", struct {
		byte
		*alias
		reflect.Kind
	}{})
}
