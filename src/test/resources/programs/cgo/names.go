// Each kind of name that C declares, as Go sees it.
package main

/*
#cgo CFLAGS: -DFROM_FLAGS=7
#cgo linux,amd64 linux,arm64 CFLAGS: -DON_LINUX=1
#cgo windows CFLAGS: -DON_LINUX=0
#cgo LDFLAGS: -lm
#include <complex.h>
#include <errno.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SHIFTED (1 << 4 | 1)
#define LARGEST 0xffffffffffffffffull
#define HALF 0.5
#define GREETING "caf\xc3\xa9" "\0!"
#define LETTER 'x'
#define NOTHING ((char *)0)
#define NEXT (++ticks)
#define WORD uint16_t

enum signal { DOWN = -1, UP = 1 };
typedef enum { RED, GREEN } colour;
typedef struct node node;
struct node { node *next; int value; };
typedef struct hidden *handle;
typedef int (*transform)(int);
union number { double real; uint64_t bits; };

struct mixed {
	char type;
	unsigned flags : 3;
	long wide;
	struct { short x, y; };
	union number number;
	bool done;
	char rest[];
};

struct __attribute__((packed)) wire { uint32_t length; uint8_t kind; uint16_t unaligned; };
typedef struct { float parts[3]; } triple;
typedef struct { long values[40]; } bulk;

int ticks;
int table[3] = {1, 2, 3};
const char *motto = "go on";

static int sum_list(node *n) { return n ? n->value + sum_list(n->next) : 0; }
int twice(int v) { return 2 * v; }
static int apply(transform f, int v) { return f(v); }
static handle make_handle(void) { return (handle)&ticks; }
static bool is_handle(handle h) { return h == (handle)&ticks; }
static colour other(colour c) { return c == RED ? GREEN : RED; }
static int sign(enum signal s) { return s; }
static struct mixed finish(struct mixed m) { m.wide += m.x * m.y + m.type; m.done = true; return m; }
static struct wire grow(char by, struct wire w, char more) { w.length += by + more + w.kind; return w; }
static triple scale(triple t, float k) { for (int i = 0; i < 3; i++) t.parts[i] *= k; return t; }
static bulk reverse(bulk b) { bulk r; for (int i = 0; i < 40; i++) r.values[i] = b.values[39 - i]; return r; }
static double many(int8_t a, double b, uint16_t c, float d, long e, int f, int g, int h, int i, int j, int k, char l) {
	return a + b + c + d + e + f + g + h + i + j + k + l;
}
static double complex turn(double complex z) { return z * I; }
static int last(int row[3]) { return row[2]; }
static size_t measure(_GoString_ text) { return _GoStringLen(text) + (_GoStringPtr(text)[0] == 'a'); }
static int fail(int code) { errno = code; return -1; }
static void succeed(void) {}

typedef void no_value;
typedef void *opaque;
typedef union secret secret;
#define NO_OPAQUE ((opaque)0)
static no_value tick(void) { ticks++; }
static bool is_secret(union secret *s) { return s != NULL; }
int value_of(const node *n); // only the macro exists
#define value_of(n) ((n)->value)
*/
import "C"

import (
	"fmt"
	"math"
	"os"
	"syscall"
	"unsafe"
)

const tableLength = len(C.table)

func main() {
	fmt.Println("constants:", C.SHIFTED, uint64(C.LARGEST), C.HALF, C.DOWN, C.GREEN, C.FROM_FLAGS, C.ON_LINUX)
	fmt.Printf("texts: %q %c %T\n", C.GREETING, C.LETTER, C.LETTER)
	first, second := C.NEXT, C.NEXT
	fmt.Println("macros:", C.NOTHING == nil, first, second, unsafe.Sizeof(C.WORD(0)))
	fmt.Printf("types: %T %T %T %T %T\n", C.int(0), C.size_t(0), C.colour(0), C.enum_signal(0), C.union_number{})

	C.table[2] *= 5
	fmt.Println("variables:", C.table, tableLength, C.last(&C.table[0]), C.GoString(C.motto), C.fileno(C.stderr))

	tail := (*C.node)(C.calloc(1, C.sizeof_node))
	tail.value = 4
	fmt.Println("pointers:", C.sum_list(&C.struct_node{next: tail, value: 3}), C.is_handle(C.make_handle()), C.apply(C.transform(C.twice), 21))
	C.free(unsafe.Pointer(tail))
	fmt.Println("enums:", C.other(C.RED), C.sign(C.DOWN))

	var m C.struct_mixed
	m._type, m.wide, m.anon0.x, m.anon0.y = 1, 100, 3, 4
	*(*float64)(unsafe.Pointer(&m.number)) = 2.5
	m = C.finish(m)
	fmt.Println("struct:", m.wide, m.done, *(*float64)(unsafe.Pointer(&m.number)), C.size_t(unsafe.Sizeof(m)) == C.sizeof_struct_mixed)
	fmt.Println("packed:", C.grow(1, C.struct_wire{length: 10, kind: 100}, 2).length, C.sizeof_struct_wire)

	C.tick()
	var nothing unsafe.Pointer = C.NO_OPAQUE
	fmt.Println("other names:", C.ticks, nothing == nil, C.is_secret((*C.secret)(nil)), C.value_of(&C.node{value: 6}))
	fmt.Println("sizes:", C.sizeof_node == unsafe.Sizeof(C.node{}), C.sizeof_table)

	var b C.bulk
	b.values[0] = 9
	fmt.Println("by value:", C.scale(C.triple{[3]C.float{1, 2, 3}}, 2), C.reverse(b).values[39], C.turn(1+2i))
	fmt.Println("many:", C.many(-1, 0.5, 65535, 0.25, 1, 2, 3, 4, 5, 6, 7, 8), C.measure("abc"))
	fmt.Println("library:", C.hypot(3, 4), C.M_PI == float64(math.Pi), C.abs(-3))

	result, err := C.fail(C.ENOENT)
	_, none := C.succeed()
	fmt.Println("errno:", result, err == syscall.ENOENT, none)

	text, bytes := C.CString("héllo"), C.CBytes([]byte{1, 0, 2})
	defer C.free(unsafe.Pointer(text))
	defer C.free(bytes)
	fmt.Println("copies:", C.strlen(text), C.GoString(text), C.GoStringN(text, 3), C.GoBytes(bytes, 3), C.GoString(nil) == "")

	os.Setenv("héllo", "world")
	set := C.GoString(C.getenv(text))
	os.Unsetenv("héllo")
	fmt.Println("environment:", set, C.getenv(text) == nil)
}
