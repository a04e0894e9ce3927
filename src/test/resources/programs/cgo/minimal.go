// C calls and callbacks work on the minimal runtime too.
//
// flags: --runtime=minimal
// stderr: 42 7 again
package main

/*
#include <stdlib.h>

extern int goDouble(int);
static int twice(int v) { return goDouble(v); }
*/
import "C"

//export goDouble
func goDouble(v C.int) C.int { return 2 * C.atoi(C.CString("21")) * v }

func main() { println(C.twice(1), C.abs(-7), C.GoString(C.CString("again"))) }
