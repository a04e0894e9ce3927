// Assembly has no write barrier, so the memory that it is handed or names counts as written.
// again: GODEBUG=gccheckmark=1
package main

import (
	"runtime"
	"unsafe"
)

func store(cell **[8]int, value *[8]int)
func storeAnywhere(cell unsafe.Pointer, value *[8]int)
func storeLast(cells []*[8]int, value *[8]int)
func storeNamed(value *[8]int)

var (
	indirect = store
	global   *[8]int
	named    [100]*[8]int
	cells    []*[8]int
	garbage  *[8]int
)

//go:noinline
func fresh(key int) *[8]int {
	return &[8]int{key}
}

//go:noinline
func storeAll(key int) {
	store(&cells[0], fresh(key))
	indirect(&cells[100], fresh(key))
	storeAnywhere(unsafe.Pointer(&cells[200]), fresh(key))
	storeLast(cells, fresh(key))
	store(&global, fresh(key))
	storeNamed(fresh(key))
}

func main() {
	cells = make([]*[8]int, 300)
	runtime.GC()
	for key := 1; key <= 3; key++ {
		storeAll(key)
		for range 200_000 {
			garbage = fresh(0)
		}
		for _, value := range []*[8]int{cells[0], cells[100], cells[200], cells[299], global, named[50]} {
			if value[0] != key {
				panic("a value was lost")
			}
		}
	}
}
