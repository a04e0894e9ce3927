//go:build !ugoc_minimal

package runtime

import (
	"internal/abi"
	"internal/runtime/atomic"
	"unsafe"
)

// callbackQueue holds finalizers or cleanups that are due, for a goroutine that calls them one by one.
type callbackQueue struct {
	runner     daemon
	goroutine  *g           // the runner's
	due        *attachment  // guarded by the lock of attachments
	added      uint64       // likewise
	unfinished atomic.Int64 // due or running
}

var (
	finalizers, cleanups callbackQueue

	lastCleanupID atomic.Uint64
)

func (q *callbackQueue) add(a *attachment) {
	a.next, q.due = q.due, a
	q.added++
	q.unfinished.Add(1)
}

func (q *callbackQueue) callIfPending(run func()) {
	if q.unfinished.Load() > 0 {
		q.runner.startOnce(run)
		q.runner.call()
	}
}

// Tools know the two goroutines by these names.
func runFinalizers() { finalizers.run() }
func runCleanups()   { cleanups.run() }

// giveWay follows a collection that the program has asked for. Under gc that takes long enough for what is due to run,
// and programs count on it. So this waits, while the callbacks are not blocked and for a moment at most.
func (q *callbackQueue) giveWay() {
	for deadline := nanotime() + 20*millisecond; q.unfinished.Load() > 0 && nanotime() < deadline; Gosched() {
		if runner := q.goroutine; runner == getg() || runner != nil && runner.isBlocked() {
			return
		}
	}
}

// isBlocked may be out of date.
func (gp *g) isBlocked() bool {
	state := goroutineState(atomic.Load8((*uint8)(&gp.state)))
	return state == stateInSyscall || state == stateWaiting && gp.reason != waitForWork
}

func (q *callbackQueue) run() {
	q.goroutine = getg()
	for {
		for q.callNext() {
		}
		q.runner.awaitCall()
	}
}

//go:noinline
func (q *callbackQueue) callNext() bool {
	lock(&attachments.lock)
	a := q.due
	if a != nil {
		q.due, a.next = a.next, nil
	}
	unlock(&attachments.lock)
	if a == nil {
		return false
	}
	object := a.object
	a.object = nil
	countAsProgram(true) // so that a callback that hangs shows in traces and profiles
	if raceEnabled {
		raceRunCallback(q, a.run, object)
	} else {
		a.run(object)
	}
	countAsProgram(false)
	q.unfinished.Add(-1)
	return true
}

func countAsProgram(isOfProgram bool) {
	setProfileLabels(nil)
	gp := acquirem()
	if gp.system = !isOfProgram; isOfProgram {
		gp.processor.userGoroutines++
	} else {
		gp.processor.userGoroutines--
	}
	releasem(gp)
}

// SetFinalizer arranges for finalizer to be called with obj, on a goroutine of the runtime, some time after obj has
// become unreachable. obj must point to the start of an allocated object, and finalizer must be a function of one
// parameter to which obj can be assigned; its results are ignored. A nil finalizer removes the one that obj has.
func SetFinalizer(obj any, finalizer any) {
	object, function := *efaceOf(&obj), *efaceOf(&finalizer)
	if object._type == nil {
		fatal("runtime.SetFinalizer: first argument is nil")
	}
	if object._type.Kind() != abi.Pointer {
		fatal("runtime.SetFinalizer: first argument is " + typeString(object._type) + ", not pointer")
	}
	address := uintptr(object.data)
	if address == 0 {
		fatal("runtime.SetFinalizer: pointer not in allocated block")
	}
	if !isInHeap(address) {
		return // a global, or of size 0: it never becomes unreachable
	}
	// gc packs tiny pointer-free objects together, and so has to allow pointers into them.
	if elem := object._type.Elem(); objectAt(address).address() != address && (elem.Pointers() || elem.Size_ >= 16) {
		fatal("runtime.SetFinalizer: pointer not at beginning of allocated block")
	}
	if function._type == nil {
		detach(address, attachedFinalizer, 0)
		return
	}
	a := &attachment{kind: attachedFinalizer, run: adaptFinalizer(object._type, function)}
	if attach(abi.Escape(object.data), a) != a {
		fatal("runtime.SetFinalizer: finalizer already set")
	}
}

// ignoredResults gives a finalizer a block for results that do not fit in registers.
type ignoredResults [512]uintptr

// adaptFinalizer checks a finalizer's type, and returns a function that calls it with a pointer of type argument.
func adaptFinalizer(argument *_type, function eface) func(unsafe.Pointer) {
	if function._type.Kind() != abi.Func {
		fatal("runtime.SetFinalizer: second argument is " + typeString(function._type) + ", not a function")
	}
	signature := function._type.FuncType()
	refuse := func(reason string) {
		fatal("runtime.SetFinalizer: cannot pass " + typeString(argument) + " to finalizer " +
			typeString(function._type) + reason)
	}
	if signature.IsVariadic() {
		refuse(" because dotdotdot")
	}
	if signature.NumIn() != 1 {
		refuse("")
	}
	var resultBytes uintptr
	for _, result := range signature.OutSlice() {
		resultBytes += alignUp(result.Size_, wordSize)
	}
	if resultBytes > unsafe.Sizeof(ignoredResults{}) {
		refuse(" because its results are too large")
	}

	closure := function.data
	parameter := signature.In(0)
	if parameter.Kind() != abi.Interface {
		if parameter != argument && (parameter.Kind() != abi.Pointer || parameter.Elem() != argument.Elem() ||
			parameter.HasName() && argument.HasName()) {
			refuse("")
		}
		call := *(*func(unsafe.Pointer) ignoredResults)(unsafe.Pointer(&closure))
		return func(p unsafe.Pointer) { call(p) }
	}
	typeWord := unsafe.Pointer(argument)
	if wanted := parameter.InterfaceType(); len(wanted.Methods) > 0 {
		if typeWord = unsafe.Pointer(findItab(wanted, argument)); typeWord == nil {
			refuse("")
		}
	}
	return bindTypeWord(*(*func(_, _ unsafe.Pointer) ignoredResults)(unsafe.Pointer(&closure)), typeWord)
}

func bindTypeWord(call func(_, _ unsafe.Pointer) ignoredResults, typeWord unsafe.Pointer) func(unsafe.Pointer) {
	return func(p unsafe.Pointer) { call(typeWord, p) }
}

// Cleanup is a handle to a cleanup that AddCleanup has arranged.
type Cleanup struct {
	id      uint64
	address uintptr // inverted, or a handle on a stack would keep the object alive
}

// AddCleanup arranges for cleanup(arg) to be called, on a goroutine of the runtime, some time after the
// object that ptr points into has become unreachable. Neither cleanup nor arg may lead back to the object.
func AddCleanup[T, S any](ptr *T, cleanup func(S), arg S) Cleanup {
	var argumentPointer unsafe.Pointer
	if kind := abi.TypeFor[S]().Kind(); kind == abi.Pointer || kind == abi.UnsafePointer {
		argumentPointer = *(*unsafe.Pointer)(unsafe.Pointer(&arg))
	}
	closure := *(*unsafe.Pointer)(unsafe.Pointer(&cleanup))
	return addCleanup(unsafe.Pointer(abi.Escape(ptr)), argumentPointer, closure, bindCleanup(cleanup, arg))
}

func bindCleanup[S any](cleanup func(S), arg S) func(unsafe.Pointer) {
	return func(unsafe.Pointer) { cleanup(arg) }
}

// addCleanup is given the cleanup's argument, if that is a pointer, and its closure only to catch common mistakes.
func addCleanup(p, argument, closure unsafe.Pointer, run func(unsafe.Pointer)) Cleanup {
	switch {
	case p == nil:
		panic("runtime.AddCleanup: ptr is nil")
	case p == argument:
		panic("runtime.AddCleanup: ptr is equal to arg, cleanup will never run")
	case !isInHeap(uintptr(p)):
		return Cleanup{}
	case isInSameObject(uintptr(p), uintptr(argument)):
		panic("runtime.AddCleanup: ptr is within arg, cleanup will never run")
	case captures(closure, p):
		panic("runtime.AddCleanup: cleanup function closes over ptr, cleanup will never run")
	}
	a := attach(p, &attachment{kind: attachedCleanup, id: lastCleanupID.Add(1), run: run})
	return Cleanup{a.id, ^a.address}
}

func isInSameObject(inHeap, other uintptr) bool {
	return isInHeap(other) && objectAt(other) == objectAt(inHeap)
}

// captures tells whether a closure, if it is small, has a pointer to the object that p points into.
func captures(closure, p unsafe.Pointer) bool {
	if !isInHeap(uintptr(closure)) {
		return false
	}
	mask := objectAt(uintptr(closure)).span.page().mask
	for word := range 8 {
		if mask>>word&1 != 0 && isInSameObject(uintptr(p), *(*uintptr)(unsafe.Add(closure, word*wordSize))) {
			return true
		}
	}
	return false
}

// Stop cancels the cleanup, unless it is due already. The object must be reachable across the call for that to be sure.
func (c Cleanup) Stop() {
	if c.id != 0 {
		detach(^c.address, attachedCleanup, c.id)
	}
}

// awaitCleanups lets the library's tests wait until no cleanup is due or running.
func awaitCleanups(timeout int64) bool {
	for deadline := nanotime() + timeout; cleanups.unfinished.Load() > 0; Gosched() {
		if nanotime() > deadline {
			return false
		}
	}
	return true
}

//go:linkname uniqueAwaitCleanups unique.runtime_blockUntilEmptyCleanupQueue
func uniqueAwaitCleanups(timeout int64) bool { return awaitCleanups(timeout) }

//go:linkname syncAwaitCleanups sync_test.runtime_blockUntilEmptyCleanupQueue
func syncAwaitCleanups(timeout int64) bool { return awaitCleanups(timeout) }
