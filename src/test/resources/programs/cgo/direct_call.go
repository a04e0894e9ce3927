// Packages that call C without cgo's help use the runtime's own way there.
package main

// int twice(void *number) { return 2 * *(int *)number; }
import "C"

import (
	"fmt"
	"unsafe"
)

//go:linkname cgocall runtime.cgocall
func cgocall(code, argument unsafe.Pointer) int32

//go:linkname iscgo runtime.iscgo
var iscgo bool

func main() {
	number := C.int(21)
	fmt.Println(iscgo, cgocall(C.twice, unsafe.Pointer(&number)))
}
