package runtime

import "unsafe"

// Each goroutine keeps a chain of the frames that have defer statements. A panic does not unwind the stack: it walks
// that chain and makes the deferred calls on top of the stack as it is, so that they can still see where the panic
// came from. Only a recovery cuts the stack back, by a jump to the frame's checkpoint. See docs/abi.md.
//
// Every frame in the chain is still on the stack, and a call leaves its list before it is made, so none is made twice.
// Only the function that a panic calls directly may recover it. A recovery restores the registers as they were at the
// checkpoint, so whatever the function reads afterwards must be in memory.
//
// The report of a panic has gc's form. Other goroutines are stopped for it only as far as a moment allows, so some may
// have no trace.

// panicState is the part of a goroutine that defer, panic and print work with. The zero value is ready.
type panicState struct {
	frames     *deferFrame // innermost first
	unwinding  *unwinding  // the newest panic or Goexit under way
	recoverer  uintptr     // the code that the panic is calling, until that code claims the right to recover
	printDepth int         // how many print statements are under way
	fault      fault
}

type deferRecord struct {
	next *deferRecord
	fn   func()
}

type deferFrame struct {
	_       permanent
	link    *deferFrame
	pending *deferRecord // newest first

	outer *unwinding // the one that was under way when the frame was entered

	// Saved by checkpoint.
	stackPointer uintptr
	registers    [20]uintptr

	chain uintptr // the address of its goroutine's frames; a number, so that it takes no write barrier
}

// An unwinding is a panic or a Goexit. It lives in the frame of the function that started it.
type unwinding struct {
	_         permanent
	earlier   *unwinding // the one whose deferred call started this one
	value     any
	isGoexit  bool
	recovered bool

	// Set only for the report of a panic that nothing recovers.
	repeated   bool // the value is that of the earlier panic
	repanicked bool // the value is that of the later panic
}

func enterDeferFrame(frame *deferFrame) {
	state := &getg().panics
	frame.chain = uintptr(unsafe.Pointer(&state.frames))
	frame.link, frame.pending, frame.outer = state.frames, nil, state.unwinding
	state.frames = unescaped(frame)
	if raceEnabled {
		raceNoteDepth(frame)
	}
}

func leaveDeferFrame(frame *deferFrame) {
	for frame.pending != nil {
		frame.takeNext()()
	}
	*(**deferFrame)(unsafe.Pointer(frame.chain)) = frame.link
}

// deferInOuterFrame is a defer statement in the body of a range over a function, which any goroutine may run.
func deferInOuterFrame(frame *deferFrame, fn func()) {
	record := &deferRecord{fn: fn}
	gp := acquirem()
	noteStackWritten((*g)(unsafe.Pointer(frame.chain - unsafe.Offsetof(gp.panics) - unsafe.Offsetof(gp.panics.frames))))
	record.next, frame.pending = frame.pending, record
	releasem(gp)
}

// takeNext removes the newest deferred call before it is made, so that a panic in it does not make it again.
func (frame *deferFrame) takeNext() func() {
	record := frame.pending
	frame.pending = record.next
	return record.fn
}

// checkpoint saves the registers that a callee preserves, and returns false.
//
//ugoc:returnstwice
//go:noescape
func checkpoint(frame *deferFrame) bool

// resumeAtCheckpoint restores them, and makes checkpoint return true.
//
//ugoc:noreturn
//go:noescape
func resumeAtCheckpoint(frame *deferFrame)

//ugoc:noreturn
//go:noinline
func gopanic(value any) {
	if value == nil {
		value = nilPanicValue()
	}
	state := &getg().panics
	var record unwinding
	current := unescaped(&record)
	current.earlier, current.value = state.unwinding, value
	state.unwinding = current

	for frame := state.frames; frame != nil; frame = state.frames {
		for frame.pending != nil {
			deferred := frame.takeNext()
			state.recoverer = codeOf(deferred)
			deferred()
			state.recoverer = 0
			if current.recovered {
				state.recoverInto(frame)
			}
		}
		state.frames = frame.link
	}
	dieOfPanic(current)
}

// recoverInto abandons every panic that started since the frame was entered, and lets its function return.
// A Goexit among them cannot be abandoned, and goes on instead.
//
//ugoc:noreturn
func (state *panicState) recoverInto(frame *deferFrame) {
	for ; state.unwinding != frame.outer; state.unwinding = state.unwinding.earlier {
		if state.unwinding.isGoexit {
			state.finishGoexit()
		}
	}
	if state.unwinding == nil {
		state.fault.signal = 0
	}
	if raceEnabled {
		raceUnwindTo(frame)
	}
	unwindStackTo(frame.stackPointer)
	resumeAtCheckpoint(frame)
}

// Goexit makes all deferred calls of the calling goroutine, and ends it. It is no panic, so recover returns nil.
//
//ugoc:noreturn
//go:noinline
func Goexit() {
	state := &getg().panics
	var record unwinding
	current := unescaped(&record)
	current.earlier, current.isGoexit = state.unwinding, true
	state.unwinding, state.recoverer = current, 0
	state.finishGoexit()
}

//ugoc:noreturn
func (state *panicState) finishGoexit() {
	for state.frames != nil {
		leaveDeferFrame(state.frames)
	}
	state.unwinding = nil
	exitGoroutine()
	trap()
}

func claimRecover(self uintptr) unsafe.Pointer {
	state := &getg().panics
	if state.recoverer != self {
		return nil
	}
	state.recoverer = 0
	return unsafe.Pointer(state.unwinding)
}

func forwardRecover(self, callee uintptr) {
	if state := &getg().panics; state.recoverer == self {
		state.recoverer = callee
	}
}

func gorecover(claim unsafe.Pointer) any {
	claimed := (*unwinding)(claim)
	if claimed != getg().panics.unwinding || claimed.recovered {
		return nil
	}
	claimed.recovered = true
	return claimed.value
}
