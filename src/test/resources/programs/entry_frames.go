// CallersFrames takes the address of a function, as routers give it to name a handler.
package main

import (
	"fmt"
	"reflect"
	"runtime"
)

type shape interface{ area() int }

func first()  { fmt.Println("first") }
func second() { fmt.Println("second") }

func main() {
	for _, function := range []any{first, second, shape.area} {
		entry := reflect.ValueOf(function).Pointer()
		frame, more := runtime.CallersFrames([]uintptr{entry}).Next()
		fmt.Println(frame.Function, frame.PC == entry, frame.Entry == entry, more)
	}
}
