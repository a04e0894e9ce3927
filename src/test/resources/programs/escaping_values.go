// Memory that outlives its frame or its iteration must not be on the stack, by whatever way it gets out.
//
// again: GODEBUG=gcstress=1,gccheckmark=1
package main

import (
	"fmt"
	"iter"
	"reflect"
	"unsafe"
)

type box struct {
	p    *int
	next *box
}

func (b box) get() int { return *b.p }

//go:noinline
func clobber() {
	var junk [512]int
	for i := range junk {
		junk[i] = -1
	}
	sink = junk[len(kept)%512]
}

var (
	sink int
	kept []func() int
)

func keep(p *int) { kept = append(kept, func() int { return *p }) }

func upTo(n int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i := 0; i < n && yield(i); i++ {
		}
	}
}

//go:noinline
func viaMethodValue(n int) func() int { return box{p: &n}.get }

//go:noinline
func viaDeferredStore(n int) (p *int) {
	defer func(q *int) { p = q }(&n)
	return nil
}

//go:noinline
func viaPanic(n int) (p *int) {
	defer func() { p = recover().(*int) }()
	panic(&n)
}

//go:noinline
func viaLoopBody(n int) *int {
	for i := range upTo(3) {
		if sum := n + i; i == 1 {
			return &sum
		}
	}
	return nil
}

//go:noinline
func viaMapRange(n int) *int {
	for key := range map[*int]bool{&n: true} {
		return key
	}
	return nil
}

//go:noinline
func viaCopy(n int, to []*int) { copy(to, []*int{&n}) }

//go:noinline
func viaArrayConversion(n int) *int { return [1]*int([]*int{&n})[0] }

//go:noinline
func viaAssertion(n int) *int { return any(box{p: &n}).(box).p }

//go:noinline
func viaArithmetic(n int) *int {
	cells := [2]int{0, n}
	return (*int)(unsafe.Pointer(uintptr(unsafe.Pointer(&cells)) + unsafe.Sizeof(n)))
}

//go:noinline
func viaSelect(n int) *int {
	c := make(chan *int, 1)
	select {
	case c <- &n:
	default:
	}
	return <-c
}

//go:noinline
func viaClosureResult(n int) *int {
	get := func() *int { return &n }
	if sink > 0 {
		get = nil
	}
	return get()
}

//go:noinline
func viaCycle(n int) *int {
	var first, second box
	first.next, second.next = &second, &first
	first.next.p = &n
	return second.p
}

//go:noinline
func viaEmptyConcatenation(bytes []byte, empty string) string { return string(bytes) + empty }

//go:noinline
func viaReflectCopy(n int) *int {
	to := make([]*int, 1)
	reflect.Copy(reflect.ValueOf(to), reflect.ValueOf([]*int{&n}))
	return to[0]
}

//go:noinline
func chain(n int) (total int) {
	var head *box
	for i := range n {
		head = &box{p: &i, next: head}
	}
	var previous *int
	i := 0
again:
	current := i * 100
	if previous != nil {
		total += *previous
	}
	previous = &current
	if i++; i < n {
		goto again
	}
	for ; head != nil; head = head.next {
		total += *head.p
	}
	return total
}

//go:noinline
func deferredInLoopBody() (digits int) {
	for i := range upTo(3) {
		cell := [1]int{i + 1}
		defer func() { clobber(); digits = digits*10 + cell[0]; cell[0]++ }()
	}
	return 0
}

func main() {
	kept = append(kept, viaMethodValue(1))
	to := make([]*int, 1)
	viaCopy(2, to)
	keep(to[0])
	for i, via := range []func(int) *int{viaDeferredStore, viaPanic, viaLoopBody, viaMapRange, viaArrayConversion,
		viaAssertion, viaArithmetic, viaSelect, viaClosureResult, viaCycle, viaReflectCopy} {
		keep(via(10 * (i + 1)))
	}
	bytes := []byte("kept")
	text := viaEmptyConcatenation(bytes, "")
	bytes[0] = 'x'
	clobber()
	for _, get := range kept {
		fmt.Print(get(), " ")
	}
	fmt.Println(text, chain(4), deferredInLoopBody())
}
