// The functions given to SetCgoTraceback name the C frames of a crash.
//
// exit: 2
// stderr: signal arrived during cgo execution
// stderr: inlined_function
// stderr: library.c:7 pc=0x1234
// stderr: outer_function
// stderr: main.main()
package main

/*
#include <stdint.h>
#include <stdlib.h>

struct trace { uintptr_t context, signal_context, *pcs, capacity; };
struct symbol { uintptr_t pc; const char *file; uintptr_t line; const char *function; uintptr_t entry, more, data; };

void trace(struct trace *request) {
	request->pcs[0] = request->signal_context ? 0x1234 : 0;
	request->pcs[1] = 0;
}

void name(struct symbol *request) {
	request->more = !request->more;
	request->function = request->more ? "inlined_function" : "outer_function";
	request->file = "library.c";
	request->line = 7;
}
*/
import "C"

import "runtime"

func main() {
	runtime.SetCgoTraceback(0, C.trace, nil, C.name)
	C.abort()
}
