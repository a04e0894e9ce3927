// The private symbols that Go keeps for outside packages behave as under gc.
//
// again: GODEBUG=gcstress=1,gccheckmark=1
package main

import (
	"reflect"
	"runtime"
	"sync/atomic"
	"syscall"
	"unsafe"
)

type pointer = unsafe.Pointer

type iterator struct {
	key, element pointer
	_            [6]pointer
	_            [4]uintptr
}

//go:linkname iterate reflect.mapiterinit
func iterate(t, m pointer, it *iterator)

//go:linkname advance reflect.mapiternext
func advance(it *iterator)

//go:linkname currentKey reflect.mapiterkey
func currentKey(it *iterator) pointer

//go:linkname currentElement reflect.mapiterelem
func currentElement(it *iterator) pointer

//go:linkname smallMap runtime.makemap_small
func smallMap() map[*int]int

//go:linkname assignPointer runtime.mapassign_fast64ptr
func assignPointer(t pointer, m map[*int]int, key *int) *int

//go:linkname stringHash runtime.stringHash
func stringHash(text string, seed uintptr) uintptr

//go:linkname strhash runtime.strhash
func strhash(text *string, seed uintptr) uintptr

//go:linkname anyHash runtime.nilinterhash
func anyHash(value *any, seed uintptr) uintptr

//go:linkname fastrandn runtime.fastrandn
func fastrandn(n uint32) uint32

//go:linkname cheaprandn runtime.cheaprandn
func cheaprandn(n uint32) uint32

//go:linkname cheaprand64 runtime.cheaprand64
func cheaprand64() int64

//go:linkname cputicks runtime.cputicks
func cputicks() int64

//go:linkname getitab runtime.getitab
func getitab(inter, t pointer, mayFail bool) pointer

//go:linkname copySlice runtime.typedslicecopy
func copySlice(t pointer, to *string, toLength int, from *string, fromLength int) int

//go:linkname chanbuf runtime.chanbuf
func chanbuf(c chan int16, index uint) *int16

//go:linkname baseOf runtime.checkptrBase
func baseOf(p pointer) uintptr

//go:linkname gostring runtime.gostring
func gostring(text *byte) string

//go:linkname procPin runtime.procPin
func procPin() int

//go:linkname procUnpin runtime.procUnpin
func procUnpin()

//go:linkname gopark runtime.gopark
func gopark(commit func(uintptr, pointer) bool, argument pointer, reason, traceReason uint8, skip int)

//go:linkname goready runtime.goready
func goready(goroutine uintptr, skip int)

//go:linkname goyield runtime.goyield
func goyield()

//go:linkname enterBlockingCall runtime.entersyscallblock
func enterBlockingCall()

//go:linkname leaveCall runtime.exitsyscall
func leaveCall()

//go:linkname callers runtime.callers
func callers(skip int, pcs []uintptr) int

//go:linkname overrideWrite runtime.overrideWrite
var overrideWrite func(descriptor uintptr, data pointer, size int32) int32

func words(value any) *[2]pointer { return (*[2]pointer)(pointer(&value)) }
func typeOf[T any]() pointer      { return words(reflect.TypeFor[T]())[1] }

func check(what string, holds bool) {
	if !holds {
		panic(what)
	}
}

func maps() {
	squares := map[int][]int{}
	for i := range 1000 {
		squares[i] = []int{i * i}
	}
	count, it := 0, new(iterator)
	for iterate(words(squares)[0], words(squares)[1], it); it.key != nil; advance(it) {
		key := *(*int)(currentKey(it))
		check("element", (*(*[]int)(currentElement(it)))[0] == key*key && currentElement(it) == it.element)
		if count++; count%250 == 0 {
			runtime.GC()
		}
	}
	check("count", count == 1000)
	iterate(typeOf[map[int][]int](), nil, it)
	check("nil map", it.key == nil)

	small, key := smallMap(), new(int)
	*assignPointer(typeOf[map[*int]int](), small, key) = 7
	check("small map", len(small) == 1 && small[key] == 7)
}

func numbers() {
	text := string([]byte("some text"))
	check("stringHash", stringHash("some text", 1) == strhash(&text, 1) && stringHash(text, 1) != stringHash(text, 2))
	var a, b, c any = text, "some text", 1.5
	check("nilinterhash", anyHash(&a, 1) == anyHash(&b, 1) && anyHash(&a, 1) != anyHash(&c, 1))
	start, seen := cputicks(), 0
	for range 1000 {
		seen |= 1<<fastrandn(5) | 1<<(8+cheaprandn(3))
		check("cheaprand64", cheaprand64() >= 0)
	}
	check("ranges", seen == 0b111_00011111)
	check("cputicks", cputicks() > start)
}

var kept []int64

func values() {
	var wanted error = syscall.EINTR
	check("getitab", getitab(typeOf[error](), typeOf[syscall.Errno](), false) == *(*pointer)(pointer(&wanted)))
	check("getitab may fail", getitab(typeOf[error](), typeOf[int](), true) == nil)

	letters := []string{"a", "b", "c"}
	check("typedslicecopy", copySlice(typeOf[string](), &letters[1], 2, &letters[0], 3) == 2 && letters[2] == "b")

	queue := make(chan int16, 3)
	queue <- 5
	queue <- 6
	<-queue
	check("chanbuf", *chanbuf(queue, 1) == 6)

	for _, length := range []int{6, 100_000} {
		kept = make([]int64, length)
		check("checkptrBase", baseOf(pointer(&kept[length-1])) == uintptr(pointer(&kept[0])))
	}

	ofC := []byte("text\x00more")
	copied := gostring(&ofC[0])
	ofC[0] = 'n'
	check("gostring", copied == "text")

	var pcs [1]uintptr
	check("callers", callers(0, pcs[:]) == 1 && runtime.FuncForPC(pcs[0]-1).Name() == "main.values")
}

var sleeper atomic.Uintptr

func handOver(goroutine uintptr, _ pointer) bool {
	sleeper.Store(goroutine)
	return true
}

//go:nosplit
func blockingGetpid() uintptr {
	enterBlockingCall()
	id, _, _ := syscall.RawSyscall(syscall.SYS_GETPID, 0, 0, 0)
	leaveCall()
	return id
}

func scheduling() {
	processor := procPin()
	procUnpin()
	check("procPin", 0 <= processor && processor < runtime.GOMAXPROCS(0))
	check("entersyscallblock", int(blockingGetpid()) == syscall.Getpid())

	gopark(func(uintptr, pointer) bool { return false }, nil, 9, 0, 0)
	const rounds = 1000
	var woken atomic.Int32
	go func() {
		for woken.Load() < rounds {
			if goroutine := sleeper.Swap(0); goroutine != 0 {
				woken.Add(1)
				goready(goroutine, 0)
			}
			goyield()
		}
	}()
	for round := range int32(rounds) {
		gopark(handOver, nil, 9, 0, 0)
		check("gopark", woken.Load() == round+1)
	}
}

var (
	diverted      [16]byte
	divertedCount int
)

func output() {
	overrideWrite = func(_ uintptr, data pointer, size int32) int32 {
		divertedCount += copy(diverted[divertedCount:], unsafe.Slice((*byte)(data), size))
		return size
	}
	print("number ", 12)
	overrideWrite = nil
	check("overrideWrite", string(diverted[:divertedCount]) == "number 12")
}

func main() {
	maps()
	numbers()
	values()
	scheduling()
	output()
	syscall.Write(1, []byte("ok\n"))
}
