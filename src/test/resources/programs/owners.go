// An object's finalizer waits while the source still mentions the object, whatever the machine code has use for.
package main

import (
	"fmt"
	"runtime"
	"sync"
	"sync/atomic"
	"time"
)

type file struct {
	data   []byte
	closed *atomic.Bool
	lock   sync.RWMutex
}

//go:noinline
func open() *file {
	f := &file{data: make([]byte, 64), closed: new(atomic.Bool)}
	runtime.SetFinalizer(f, func(f *file) { f.closed.Store(true) })
	return f
}

//go:noinline
func settle() {
	for range 100 {
		runtime.Gosched()
	}
}

type cursor struct {
	owner *file
	data  []byte
	at    int
}

//go:noinline
func byFieldInLoop() bool {
	f := open()
	c, closed := &cursor{owner: f, data: f.data}, f.closed
	for ; c.at < 3; c.at++ {
		runtime.GC()
		settle()
	}
	return closed.Load() && c.at > 0
}

//go:noinline
func byFieldThatIsNeverRead() bool {
	f := open()
	c, closed := &cursor{owner: f, data: f.data}, f.closed
	runtime.GC()
	settle()
	wasClosed := closed.Load()
	c.at++
	return wasClosed && c.at > 0
}

//go:noinline
func byValue(c cursor, closed *atomic.Bool) (wasClosed bool) {
	for i := 0; i < len(c.data); i += 20 {
		runtime.GC()
		settle()
		wasClosed = closed.Load() || c.data[i] != 0
	}
	return wasClosed
}

//go:noinline
func (*file) ignore() {}

//go:noinline
func ignoreAll(...any) {}

//go:noinline
func ignoreArray([2]*file) {}

//go:noinline
func byIgnoredArguments() bool {
	f, g, h := open(), open(), open()
	closed := [...]*atomic.Bool{f.closed, g.closed, h.closed}
	pair := [2]*file{h}
	runtime.GC()
	settle()
	wasClosed := closed[0].Load() || closed[1].Load() || closed[2].Load()
	f.ignore()
	ignoreAll(g, 1)
	ignoreArray(pair)
	return wasClosed
}

//go:noinline
func byReadAfterForeignCalls() bool {
	f := open()
	first, closed := len(f.data), f.closed
	runtime.GC()
	time.Sleep(10 * time.Millisecond)
	return closed.Load() || len(f.data) != first
}

//go:noinline
func byArgumentOfForeignCall() bool {
	f := open()
	closed := f.closed
	runtime.GC()
	time.Sleep(10 * time.Millisecond)
	wasClosed := closed.Load()
	f.lock.TryLock()
	return wasClosed
}

// Too large for ugoc's inliner. LLVM finds that nothing is left of it.
func trace(isOn bool, n int) {
	for i := 0; isOn && i < n; i++ {
		runtime.Gosched()
		runtime.Gosched()
		runtime.Gosched()
		runtime.Gosched()
		runtime.Gosched()
		runtime.Gosched()
	}
}

//go:noinline
func byReadThatComesToNothing() bool {
	f := open()
	closed := f.closed
	runtime.GC()
	time.Sleep(10 * time.Millisecond)
	wasClosed := closed.Load()
	trace(false, len(f.data))
	return wasClosed
}

//go:noinline
func byFieldThatIsOnlyTested() bool {
	f := open()
	c, closed := &cursor{owner: f, data: f.data}, f.closed
	first := c.data[0]
	runtime.GC()
	settle()
	return closed.Load() || c.data[1] != first || c.owner == nil
}

type parser struct {
	cursor
	line int
}

// collect runs the finalizers of all that is unreachable.
//
//go:noinline
func collect() {
	runtime.GC()
	time.Sleep(10 * time.Millisecond)
}

//go:noinline
func byEmbeddedField() bool {
	f := open()
	p, closed := &parser{cursor: cursor{owner: f, data: f.data}}, f.closed
	collect()
	return closed.Load() || p.data[0] != 0
}

//go:noinline
func byFieldThatIsReadEarly() bool {
	c := &cursor{owner: open()}
	c.data = c.owner.data
	closed := c.owner.closed
	collect()
	return closed.Load() || c.data[0] != 0
}

//go:noinline
func byElement() bool {
	f := open()
	all, closed := []cursor{{owner: f, data: f.data}, {}}, f.closed
	collect()
	return closed.Load() || all[0].data[0] != 0
}

//go:noinline
func byCopyAfterwards() bool {
	f := open()
	c, closed := &cursor{owner: f, data: f.data}, f.closed
	collect()
	wasClosed, twin := closed.Load(), *c
	return wasClosed || twin.data[0] != 0
}

//go:noinline
func byFieldWhoseTypeIsTested() bool {
	f := open()
	c, closed := &struct{ owner any }{f}, f.closed
	collect()
	wasClosed := closed.Load()
	_, isFile := c.owner.(*file)
	return wasClosed || !isFile
}

func main() {
	f := open()
	fmt.Println(byValue(cursor{owner: f, data: f.data}, f.closed), byFieldInLoop(), byFieldThatIsNeverRead(), byFieldThatIsOnlyTested())
	fmt.Println(byIgnoredArguments(), byReadAfterForeignCalls(), byArgumentOfForeignCall(), byReadThatComesToNothing())
	fmt.Println(byEmbeddedField(), byFieldThatIsReadEarly(), byElement(), byCopyAfterwards(), byFieldWhoseTypeIsTested())
}
