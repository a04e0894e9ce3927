// A frame that passes the end of the stack by hundreds of megabytes must not land in the heap.
//
// flags: --runtime=minimal
// exit: 2
// stderr: fatal error: stack overflow
package main

type table [700 << 20]byte

var (
	source *table
	heap   []byte
)

//go:noinline
func byValue(t table) byte { return t[len(heap)] }

//go:noinline
func descend(depth int) byte {
	if source != nil {
		return byValue(*source)
	} else if depth == 0 {
		return 0
	}
	return descend(depth-1) + 1
}

func main() {
	heap = make([]byte, 300<<20)
	println(descend(2))
}
