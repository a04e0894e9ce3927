// What a frame has done with is freed, and all that it can still reach stays.
// again: GODEBUG=gcstress=1
package main

import (
	"os"
	"reflect"
	"runtime"
	"syscall"
	"time"
	"unsafe"
	"weak"
)

type object struct {
	next  *object
	value [5]int
}

var (
	watched weak.Pointer[object]
	number  uintptr
	unknown = len(os.Args) // 1
)

// fresh returns the object that the next report is about.
//
//go:noinline
func fresh() *object {
	o := &object{value: [5]int{7}}
	watched = weak.Make(o)
	return o
}

//go:noinline
func isAlive() bool {
	runtime.GC()
	return watched.Value() != nil
}

func report(name string, isAlive bool) {
	state := " is freed\n"
	if isAlive {
		state = " stays\n"
	}
	os.Stdout.WriteString(name + state)
}

// reportWhenIdle gives another goroutine the time to come to rest.
func reportWhenIdle(name string) {
	for try := 0; try < 1000 && isAlive(); try++ {
		time.Sleep(time.Millisecond)
	}
	report(name, isAlive())
}

//go:noinline
func use(o *object) {
	if o.value[0] != 7 {
		panic("an object was freed while in use")
	}
}

//go:noinline
func argument(o *object) {
	report("an argument that is used later", isAlive())
	use(o)
	report("a dead argument", isAlive())
}

//go:noinline
func argumentInBlock(_, _, _ []byte, o [2]*object) (results [2]*object) {
	use(o[1])
	report("a dead argument in the block", isAlive())
	return results
}

//go:noinline
func address() uintptr { return uintptr(unsafe.Pointer(fresh())) }

type mixed struct {
	pointer *object
	address uintptr
}

//go:noinline
func inspect(m *mixed) { number += m.address }

//go:noinline
func integers() {
	n := address()
	m := mixed{address: n}
	list := [4]uintptr{n, n, n, n}
	report("an object whose address is an integer", isAlive())
	inspect(&m)
	if n != list[unknown] {
		panic("the number has changed")
	}
}

type holder struct {
	inner *holder
	held  *object
}

//go:noinline
func follow(outer *holder) {
	report("what a variable of a caller leads to", isAlive())
	use(outer.inner.held)
	report("what only dead variables lead to", isAlive())
}

//go:noinline
func variables() {
	inner := holder{held: fresh()}
	follow(&holder{inner: &inner})
}

//go:noinline
func results(round int) (list [3]*object) {
	if round == 1 {
		report("the result of the last round", isAlive())
	}
	list[1] = fresh()
	return list
}

//go:noinline
func rounds() {
	for round := range 2 * unknown {
		use(results(round)[1])
	}
}

//go:noinline
func deep(depth int, atBottom func()) {
	var room [200]int
	if room[depth%200] = depth; depth == 0 {
		atBottom()
	} else {
		deep(depth-1, atBottom)
	}
	number += uintptr(room[unknown])
}

//go:noinline
func segments(done chan bool) {
	o := fresh()
	inner := holder{held: o}
	outer := holder{inner: &inner}
	deep(1000, func() { follow(&outer) })
	o = fresh()
	deep(1000, func() { report("what is used after a deep call", isAlive()) })
	use(o)
	done <- true
}

func waiting() {
	jobs, never := make(chan *object), make(chan *object)
	go func() {
		for o := range jobs {
			use(o)
		}
	}()
	jobs <- fresh()
	reportWhenIdle("the last element that was received")

	others := make(chan *object)
	go func() {
		for {
			select {
			case o := <-others:
				use(o)
			case <-never:
			}
		}
	}()
	others <- fresh()
	reportWhenIdle("the last element that was selected")

	var ends [2]int
	syscall.Pipe(ends[:])
	go func(o *object) {
		use(o)
		syscall.Read(ends[0], make([]byte, 1))
	}(fresh())
	reportWhenIdle("the argument of a goroutine in a system call")

	go func(o *object) {
		syscall.Read(ends[0], make([]byte, 1))
		use(o)
	}(fresh())
	time.Sleep(10 * time.Millisecond)
	report("what a goroutine needs after a system call", isAlive())

	slow := make(chan *object)
	go func(o *object) { slow <- o }(fresh())
	time.Sleep(time.Millisecond)
	report("what waits to be sent", isAlive())
	use(<-slow)
}

//go:noinline
func recovering() (result *object) {
	defer func() {
		report("a result during a panic", isAlive())
		recover()
	}()
	result = fresh()
	var none *object
	use(none.next)
	return nil
}

//go:noinline
func recoveringBelow() {
	defer func() {
		report("what the caller of a recovering function needs", isAlive())
		recover()
	}()
	panic("for the test")
}

// The record of the first call is in the frame, and only those in the heap point to it.
//
//go:noinline
func deferring() {
	h := holder{held: fresh()}
	defer func() { use(h.held) }()
	for range unknown {
		defer func() { report("what a deferred call needs", isAlive()) }()
	}
	defer func() { recover() }()
	panic("for the test")
}

// Neither list escapes. One outlives its round, and the other is too large for a frame.
//
//go:noinline
func throughHeap(h *holder, isLarge bool) {
	if isLarge {
		var large [1 << 15]*holder
		large[unknown] = h
		report("what a large variable leads to", isAlive())
		use(large[unknown].held)
		return
	}
	var list *holder
	for i := range 2 * unknown {
		next := holder{inner: h}
		if i == 0 {
			list = &next
		}
	}
	report("what a list leads to", isAlive())
	use(list.inner.held)
}

//go:noinline
func smallMap() {
	m := map[int]*object{}
	m[unknown] = fresh()
	report("an element of a map in the frame", isAlive())
	for _, o := range m {
		report("an element that is being visited", isAlive())
		use(o)
	}
}

//go:noinline
func walking() {
	var list [6]*object
	list[4+unknown] = fresh()
	alive := true
	for rest := list[:]; len(rest) > 0; rest = rest[1:] {
		if alive = alive && isAlive(); rest[0] != nil {
			use(rest[0])
		}
	}
	report("an element of an array that is being walked", alive)
}

var from, to [4]*object

//go:noinline
func copying() {
	from[2] = fresh()
	saved := from
	from = [4]*object{}
	report("an element of a copy", isAlive())
	to = saved
	use(to[2])
	to = [4]*object{}
}

func reflecting() {
	made := reflect.MakeFunc(reflect.TypeOf(use), func(arguments []reflect.Value) []reflect.Value {
		report("an argument of a made function", isAlive())
		return reflect.ValueOf(use).Call(arguments)
	})
	made.Interface().(func(*object))(fresh())
}

func main() {
	argument(fresh())
	argumentInBlock(nil, nil, nil, [2]*object{1: fresh()})
	integers()
	variables()
	rounds()
	done := make(chan bool)
	go segments(done)
	<-done
	waiting()
	use(recovering())
	o := fresh()
	recoveringBelow()
	use(o)
	deferring()
	throughHeap(&holder{held: fresh()}, true)
	throughHeap(&holder{held: fresh()}, false)
	smallMap()
	walking()
	copying()
	reflecting()
}
