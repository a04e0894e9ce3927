// Even a read in a data race gets a pointer that was written, and never half of one.
package main

import (
	"fmt"
	"sync/atomic"
	"unsafe"
)

type record struct {
	id, a         uint16
	c             int32
	p, q, r, s, t *int
	last          int16
}

//go:noinline
func (r *record) set(p *int) { r.q, r.s = p, p }

//go:noinline
func (r *record) reset() {
	r.a, r.c, r.last = 0, 0, 0
	r.p, r.q, r.r, r.s, r.t = nil, nil, nil, nil, nil
}

//go:noinline
func resetAt(all []record, i int) {
	r := &all[i]
	r.a, r.c, r.last = 0, 0, 0
	r.p, r.q, r.r, r.s, r.t = nil, nil, nil, nil, nil
}

type twins struct{ left, right record }

// LLVM makes one fill of these two, at an address that it chooses.
//
//go:noinline
func (t *twins) resetOne(left bool) {
	if r := &t.left; left {
		r.a, r.c, r.p, r.q, r.r, r.s = 0, 0, nil, nil, nil, nil
	} else {
		r := &t.right
		r.a, r.c, r.p, r.q, r.r, r.s = 0, 0, nil, nil, nil, nil
	}
}

var (
	isLeft         = true
	all            = make([]record, 3)
	shared, target = &all[1], new([1000]int)
)

func main() {
	p := &target[999]
	go func() {
		for {
			shared.set(p)
			shared.reset()
			shared.set(p)
			resetAt(all, 1)
			shared.set(p)
			(*twins)(unsafe.Pointer(shared)).resetOne(isLeft)
		}
	}()
	torn := 0
	for range 20_000_000 {
		for _, field := range []**int{&shared.q, &shared.s} {
			if seen := atomic.LoadPointer((*unsafe.Pointer)(unsafe.Pointer(field))); seen != nil && seen != unsafe.Pointer(p) {
				torn++
			}
		}
	}
	fmt.Println(torn)
}
