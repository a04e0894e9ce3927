//go:build !ugoc_minimal

package runtime

import "unsafe"

// Only a debugger can single-step on arm64. So each thread has a timer, which every stop sets again, as short as it
// can be if the thread is to get on. qemu takes signals only at branches, unless it is told to run one
// instruction at a time.

const (
	stepSignalCode = -2 // SI_TIMER

)

type stepper struct {
	timer    int32
	hasTimer bool
	delay    int64
	state    uintptr // a digest of the registers at the last stop
}

func (s *stepper) start(t *thread) {
	const clockMonotonic, toThread = 1, 4
	if !s.hasTimer {
		event := struct {
			_                   uintptr
			signal, how, thread uint32
			_                   [11]uint32
		}{signal: signalTrap, how: toThread, thread: t.id.Load()}
		result := osNewTimer(clockMonotonic, unsafe.Pointer(&event), unsafe.Pointer(&s.timer))
		if errnoOf(result) != 0 {
			throw("gcstress=2: cannot create a timer")
		}
		s.hasTimer = true
	}
	s.setTimer(s.delay + 1)
}

func (s *stepper) pause() {
	if s.hasTimer {
		s.setTimer(0)
	}
}

//go:nosplit
func (s *stepper) setTimer(delay int64) {
	setting := [...]int64{0, 0, 0, delay} // no period, and no whole seconds
	osSetTimer(uintptr(s.timer), unsafe.Pointer(&setting))
}

// noteStep seeks the delay after which the thread has only just got on.
//
//ugoc:section ugoc_uninterrupted
//go:nosplit
func (s *stepper) noteStep(_ *g, context *signalContext) (moved bool) {
	state := context.pc
	for i := range context.general {
		state = state*31 + context.general[i]
	}
	moved, s.state = state != s.state, state
	if moved {
		s.delay = min(s.delay-s.delay/8, 200*microsecond)
	} else {
		s.delay = min(s.delay+s.delay/64+10, 10*millisecond) // it may also be asleep
	}
	return moved
}

//ugoc:section ugoc_uninterrupted
//go:nosplit
func (s *stepper) prepareNext(*signalContext) {
	if !execInProgress.Load() { // the new program would inherit the signal
		s.setTimer(s.delay + 1)
	}
}

// visitVectorRegisters scans the records that follow the general registers.
func (s *stackScan) visitVectorRegisters(context *signalContext) {
	for record := context.firstRecord(); uint32(wordAt(record)) != 0; record += wordAt(record) >> 32 {
		s.visitWords(record, record+wordAt(record)>>32)
	}
}
