// Each way to store a pointer is seen by the collector: a young object that only an old one leads to survives, and so
// does one that moves about while marking goes on.
// again: GODEBUG=gccheckmark=1
// again: GODEBUG=gccheckmark=1,gcstress=1
// again: GODEBUG=gccheckmark=1,gcstress=1 GOMAXPROCS=8
package main

import (
	"fmt"
	"reflect"
	"runtime"
	"runtime/debug"
	"slices"
	"sync"
	"sync/atomic"
	"unsafe"
	"weak"
)

//go:linkname memmove runtime.memmove
func memmove(to, from unsafe.Pointer, size uintptr)

//go:linkname typedmemmove reflect.typedmemmove
func typedmemmove(t, to, from unsafe.Pointer)

type value struct {
	check, key int
}

//go:noinline
func fresh(key int) *value {
	return &value{^key, key}
}

type wide struct {
	first *value
	_     [20]int
	last  *value
}

type holder struct {
	plain    *value
	boxed    any
	atomic   atomic.Pointer[value]
	several  [8]*value
	wide     wide
	slice    []*value
	table    map[int]*value
	pairs    map[int][2]*value
	channel  chan *value
	weak     weak.Pointer[value]
	function func() *value
}

var (
	global  *value
	globals [20_000]*value
	spare   *value
	large   []*value
	garbage []byte
)

//go:noinline
func sixResults(key int) (_, _, _, _, _, last *value) {
	return nil, nil, nil, nil, nil, fresh(key)
}

//go:noinline
func reverse(to, from []*value) {
	for i, v := range from {
		to[len(to)-1-i] = v
	}
}

// Each way stores a value, and returns how to find it again.
var ways = map[string]func(h *holder, key int) func() *value{
	"field": func(h *holder, key int) func() *value {
		h.plain = fresh(key)
		return func() *value { return h.plain }
	},
	"global": func(_ *holder, key int) func() *value {
		global = fresh(key)
		return func() *value { return global }
	},
	"global array": func(_ *holder, key int) func() *value {
		at := key * 7919 % len(globals)
		globals[at] = fresh(key)
		return func() *value { return globals[at] }
	},
	"interface": func(h *holder, key int) func() *value {
		h.boxed = fresh(key)
		return func() *value { return h.boxed.(*value) }
	},
	"closure": func(h *holder, key int) func() *value {
		v := fresh(key)
		h.function = func() *value { return v }
		return func() *value { return h.function() }
	},
	"atomic store": func(h *holder, key int) func() *value {
		h.atomic.Store(fresh(key))
		return h.atomic.Load
	},
	"atomic swap": func(h *holder, key int) func() *value {
		h.atomic.Swap(fresh(key))
		return h.atomic.Load
	},
	"compare and swap": func(h *holder, key int) func() *value {
		h.atomic.CompareAndSwap(h.atomic.Load(), fresh(key))
		return h.atomic.Load
	},
	"array": func(h *holder, key int) func() *value {
		var several [8]*value
		several[key%8] = fresh(key)
		h.several = several
		return func() *value { return h.several[key%8] }
	},
	"large struct": func(h *holder, key int) func() *value {
		h.wide = *(*wide)(escape(unsafe.Pointer(&wide{last: fresh(key)})))
		return func() *value { return h.wide.last }
	},
	"vectorized loop": func(h *holder, key int) func() *value {
		from := make([]*value, len(h.slice))
		from[key%len(from)] = fresh(key)
		reverse(h.slice, from)
		return func() *value { return h.slice[len(h.slice)-1-key%len(h.slice)] }
	},
	"copy": func(h *holder, key int) func() *value {
		from := make([]*value, 1+key%len(h.slice))
		from[len(from)-1] = fresh(key)
		copy(h.slice, from)
		return func() *value { return h.slice[key%len(h.slice)] }
	},
	"overlapping copy": func(h *holder, key int) func() *value {
		h.slice[0] = fresh(key)
		copy(h.slice[40:], h.slice)
		h.slice[0] = nil
		return func() *value { return h.slice[40] }
	},
	"append": func(h *holder, key int) func() *value {
		h.slice = append(h.slice, fresh(key))
		return func() *value { return h.slice[len(h.slice)-1] }
	},
	"append that moves": func(h *holder, key int) func() *value {
		h.slice = slices.Clip(h.slice)
		h.slice = append(h.slice, fresh(key))
		return func() *value { return h.slice[len(h.slice)-1] }
	},
	"map": func(h *holder, key int) func() *value {
		h.table[key] = fresh(key)
		return func() *value { return h.table[key] }
	},
	"map that grows": func(h *holder, key int) func() *value {
		h.pairs[key] = [2]*value{1: fresh(key)}
		for i := range 20 {
			h.pairs[-20*key-i-1] = [2]*value{}
		}
		return func() *value { return h.pairs[key][1] }
	},
	"buffered channel": func(h *holder, key int) func() *value {
		h.channel <- fresh(key)
		return func() *value { return <-h.channel }
	},
	"stack of a receiver": func(_ *holder, key int) func() *value {
		in, out := make(chan *value), make(chan *value)
		go func() { out <- <-in }()
		runtime.Gosched()
		collectYoung()
		in <- fresh(key)
		return func() *value { return <-out }
	},
	"defer in another goroutine": func(_ *holder, key int) func() *value {
		var found *value
		func() {
			for range elsewhere {
				v := fresh(key)
				defer func() { found = v }()
			}
		}()
		return func() *value { return found }
	},
	"reflect.Set": func(h *holder, key int) func() *value {
		reflect.ValueOf(&h.wide).Elem().Set(reflect.ValueOf(wide{last: fresh(key)}))
		return func() *value { return h.wide.last }
	},
	"reflect.Copy": func(h *holder, key int) func() *value {
		reflect.Copy(reflect.ValueOf(h.slice), reflect.ValueOf([]*value{nil, fresh(key)}))
		return func() *value { return h.slice[1] }
	},
	"reflect.Call": func(_ *holder, key int) func() *value {
		results := reflect.ValueOf(sixResults).Call([]reflect.Value{reflect.ValueOf(key)})
		return func() *value { return results[5].Interface().(*value) }
	},
	"header": func(h *holder, key int) func() *value {
		v := fresh(key)
		(*reflect.StringHeader)(unsafe.Pointer(&h.several)).Data = uintptr(unsafe.Pointer(v))
		return func() *value { return h.several[0] }
	},
	"uintptr": func(h *holder, key int) func() *value {
		v := fresh(key)
		*(*uintptr)(escape(unsafe.Pointer(&h.plain))) = uintptr(unsafe.Pointer(v))
		runtime.KeepAlive(v)
		return func() *value { return h.plain }
	},
	"uint64": func(h *holder, key int) func() *value {
		spare = fresh(key)
		*(*uint64)(escape(unsafe.Pointer(&h.plain))) = *(*uint64)(unsafe.Pointer(&spare))
		return func() *value { return h.plain }
	},
	"atomic uintptr": func(h *holder, key int) func() *value {
		atomic.StoreUintptr((*uintptr)(unsafe.Pointer(&h.plain)), uintptr(unsafe.Pointer(fresh(key))))
		return func() *value { return h.plain }
	},
	"array of bytes": func(h *holder, key int) func() *value {
		spare = fresh(key)
		*(*[8]byte)(unsafe.Pointer(&h.plain)) = *(*[8]byte)(unsafe.Pointer(&spare))
		return func() *value { return h.plain }
	},
	"slice of bytes": func(h *holder, key int) func() *value {
		from := (*wide)(escape(unsafe.Pointer(&wide{last: fresh(key)})))
		copy(bytesOf(&h.wide), bytesOf(from))
		return func() *value { return h.wide.last }
	},
	"linked memmove": func(h *holder, key int) func() *value {
		from := wide{last: fresh(key)}
		memmove(unsafe.Pointer(&h.wide), unsafe.Pointer(&from), unsafe.Sizeof(from))
		from.last = nil
		return func() *value { return h.wide.last }
	},
	"linked typedmemmove": func(h *holder, key int) func() *value {
		from := fresh(key)
		typedmemmove(reflect.ValueOf(reflect.TypeOf(from)).UnsafePointer(), unsafe.Pointer(&h.plain), unsafe.Pointer(&from))
		from = nil
		return func() *value { return h.plain }
	},
	"weak pointer": func(h *holder, key int) func() *value {
		h.plain = fresh(key)
		h.weak = weak.Make(h.plain)
		return func() *value { return h.weak.Value() }
	},
}

//go:noinline
func elsewhere(yield func() bool) {
	done := make(chan bool)
	go func() {
		collectYoung()
		yield()
		collectYoung()
		close(done)
	}()
	<-done
}

func bytesOf[T any](p *T) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(p)), unsafe.Sizeof(*p))
}

//go:noinline
func escape(p unsafe.Pointer) unsafe.Pointer {
	return p
}

// collectYoung allocates until a whole collection has come by itself, and then reuses what that may have freed.
//
//go:noinline
func collectYoung() {
	var stale [512]uintptr // a young collection takes any word of a stack for a pointer
	runtime.KeepAlive(&stale)
	spare = nil
	for before := collections(); collections() < before+2; {
		garbage = make([]byte, 1<<20)
	}
	for i := range 100 {
		spare = fresh(-1 - i)
	}
}

func collections() uint32 {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return stats.NumGC
}

func (v *value) is(key int) bool {
	return v != nil && v.key == key && v.check == ^key
}

func storeInOldObjects() {
	names := make([]string, 0, len(ways))
	for name := range ways {
		names = append(names, name)
	}
	slices.Sort(names)
	h := &holder{slice: make([]*value, 100, 1000), table: map[int]*value{}, pairs: map[int][2]*value{}}
	h.channel = make(chan *value, 1)
	runtime.GC()
	lost := 0
	for key := 1; key <= 3*len(names); key++ {
		name := names[key%len(names)]
		find := ways[name](h, key)
		collectYoung()
		if !find().is(key) {
			fmt.Println("lost:", name)
			lost++
		}
	}
	fmt.Println(len(names), "ways, lost", lost)
}

// moveWhileMarking keeps taking values out of places that a marker has yet to reach.
func moveWhileMarking() {
	const writers, places = 4, 10_000
	var done atomic.Bool
	var lost atomic.Int64
	var all sync.WaitGroup
	for range writers {
		all.Go(func() {
			values := make([]*value, places)
			for key := range values {
				values[key] = fresh(key)
			}
			for step := 1; !done.Load(); step++ {
				i, j := step*7919%places, step*104729%places
				values[i], values[j] = values[j], values[i]
				if step%64 == 0 {
					values[i] = fresh(values[i].key)
					runtime.Gosched()
				}
			}
			slices.SortFunc(values, func(a, b *value) int { return a.key - b.key })
			for key, v := range values {
				if !v.is(key) {
					lost.Add(1)
				}
			}
		})
	}
	for range 8 {
		runtime.GC()
	}
	done.Store(true)
	all.Wait()
	fmt.Println("moved, lost", lost.Load())
}

// collectWhileOff has each pause find a new array that it cannot scan in time.
func collectWhileOff() {
	defer debug.SetGCPercent(debug.SetGCPercent(-1))
	var done atomic.Bool
	var allocator sync.WaitGroup
	allocator.Go(func() {
		for !done.Load() {
			large = make([]*value, 2<<20)
			runtime.Gosched()
		}
	})
	runtime.Gosched()
	runtime.GC()
	done.Store(true)
	allocator.Wait()
	fmt.Println("ended")
}

func main() {
	storeInOldObjects()
	moveWhileMarking()
	collectWhileOff()
}
