// What loggers, leak checkers and routers rely on in stacks. The output is gc's.
package main

import (
	"fmt"
	"path"
	"reflect"
	"runtime"
	"slices"
	"strings"
)

var sites []uintptr

//go:noinline
func note(skip int) {
	var pc [1]uintptr
	runtime.Callers(skip, pc[:])
	sites = append(sites, pc[0])
}

func either(first bool) {
	if first {
		note(3)
	} else {
		note(3)
		sites = slices.Clip(sites)
	}
}

//go:noinline
func viaInlined(first bool) { either(first) }

func onePCForOneCall() {
	viaInlined(true)
	viaInlined(false)
	for range 3 { // to be unrolled
		note(2)
	}
	note(2)
	for _, pc := range slices.Compact(sites) {
		frame, _ := runtime.CallersFrames([]uintptr{pc}).Next()
		again := frame.PC - 1 // as if that were a return address too
		_, line := runtime.FuncForPC(again).FileLine(again)
		fmt.Println(frame.Function, frame.Line, runtime.FuncForPC(again).Name(), line)
	}
}

func stack() (all []runtime.Frame) {
	pcs := make([]uintptr, 32)
	frames := runtime.CallersFrames(pcs[:runtime.Callers(3, pcs)])
	for more := true; more; {
		var frame runtime.Frame
		frame, more = frames.Next()
		all = append(all, frame)
	}
	return all
}

// libraryRoot is the folder above that of package strings.
func libraryRoot() string {
	entry := reflect.ValueOf(strings.Fields).Pointer()
	file, _ := runtime.FuncForPC(entry).FileLine(entry)
	return path.Dir(path.Dir(file))
}

func blame(faulty func()) {
	defer func() {
		recover()
		frames := stack()
		at := slices.IndexFunc(frames, func(f runtime.Frame) bool { return !strings.HasPrefix(f.Function, "runtime.") })
		fmt.Println(frames[0].Function, strings.TrimPrefix(frames[0].File, libraryRoot()), frames[at].Function,
			at == 3 && frames[2].Function == "runtime.sigpanic")
	}()
	faulty()
}

var (
	nothing *int
	noMap   map[string]int
	anyKeys = map[any]int{}
)

func writeNil()      { *nothing = 1 }
func writeNilMap()   { noMap["key"] = 1 }
func writeBadKey()   { anyKeys[sites] = 1 }
func wait(chan bool) { select {} }

type service struct{}

func (service) Serve() {}

func nameOf(function any) string {
	return runtime.FuncForPC(reflect.ValueOf(function).Pointer()).Name()
}

func goroutinesHaveFrames() {
	runtime.GOMAXPROCS(1)
	go wait(nil)
	go fmt.Sprint(1, 2)
	buffer := make([]byte, 1<<16)
	for trace := range strings.SplitSeq(string(buffer[:runtime.Stack(buffer, true)]), "\n\n") {
		if first := strings.Split(trace, "\n")[1]; !strings.HasSuffix(first, ")") {
			fmt.Println("no frames:", trace)
		}
	}
}

func counts() {
	threads, fits := runtime.ThreadCreateProfile(nil)
	fmt.Println(threads > 0, fits)

	started := make(chan bool)
	go func() { started <- true; select {} }()
	<-started
	records := make([]runtime.StackRecord, 8)
	count, fits := runtime.GoroutineProfile(records)
	fmt.Println(count, fits, len(records[0].Stack()) > 0, len(records[1].Stack()) > 0)
}

func main() {
	onePCForOneCall()
	blame(writeNil)
	blame(writeNilMap)
	blame(writeBadKey)
	fmt.Println(nameOf(reflect.ValueOf(service{}).Method(0).Interface()))
	fmt.Println(nameOf(reflect.MakeFunc(reflect.TypeFor[func()](), nil).Interface()))
	counts()
	goroutinesHaveFrames()
}
