//go:build !ugoc_minimal

package runtime

import (
	"internal/runtime/atomic"
	"unsafe"
)

// The CPU profile. Each thread has a timer on its own CPU clock, whose signal's handler puts the thread's stack into a
// ring. One timer for the process would not do: the kernel sends at most one signal a tick for it, however many threads
// run. That kind serves only the threads that have none of their own, such as those that C has started.
//
// A handler can store no pointer, so a sample has the address of its goroutine's labels. Until the reader has made a
// pointer of it again, the goroutine holds the labels, or has handed them to keptLabels.

var cpuProfile struct {
	lock   mutex        // for all but the ring
	period atomic.Int64 // 0 while no profile runs
	isOpen bool         // from the start until the reader has seen the end

	unreadRate      int // for the first record
	hasProcessTimer bool
	keptLabels      *keptLabels

	ring          *sampleRing
	writing       atomic.Uint32  // a lock among handlers
	written, read atomic.Uintptr // words, since the first profile
	lost          atomic.Uint64  // samples that found the ring full
	external      atomic.Uint64  // samples of threads that run no Go code
	arrival       event

	takeSample func(*thread, *signalInfo, *signalContext)
}

// A sampleRing holds the words of cpuSamples, each only as far as its addresses go.
type sampleRing [1 << 16]uintptr

type cpuSample struct {
	words, count, labels uintptr

	// If the interrupted function has not set up its frame, or has left it, this is its return address.
	possibleCaller uintptr
	addresses      [maxAddresses]uintptr // the interrupted instruction, and then return addresses
}

const sampleHeaderWords = unsafe.Offsetof(cpuSample{}.addresses) / wordSize

func (s *cpuSample) asWords() *[unsafe.Sizeof(cpuSample{}) / wordSize]uintptr {
	return (*[unsafe.Sizeof(cpuSample{}) / wordSize]uintptr)(unsafe.Pointer(s))
}

// SetCPUProfileRate starts the CPU profile with so many samples a second, or with 0 or less stops it.
// Programs usually leave that to runtime/pprof.
func SetCPUProfileRate(hertz int) {
	const maxRate = 1_000_000
	var period int64
	var ring *sampleRing
	if hertz = min(hertz, maxRate); hertz > 0 {
		period, ring = second/int64(hertz), new(sampleRing)
		pcRecords() // which a handler cannot build
		startThreadRecorder()
		hooks.keepLabels, cpuProfile.takeSample = keepSampledLabels, takeCPUSample
	}
	lock(&cpuProfile.lock)
	isRefused := period != 0 && cpuProfile.isOpen
	if period != 0 && !isRefused {
		cpuProfile.isOpen, cpuProfile.unreadRate, cpuProfile.ring = true, hertz, ring
	}
	if !isRefused {
		if isLibrary {
			shareProfileSignal(period != 0)
		}
		cpuProfile.period.Store(period)
		setProcessTimer(libc != nil && period != 0)
	}
	unlock(&cpuProfile.lock)
	if isRefused {
		print("runtime: cannot set cpu profile rate until previous profile has finished.\n")
		return
	}
	lock(&threads.lock)
	for t := threads.all; t != nil; t = t.nextThread {
		t.matchCPUTimer(true)
	}
	unlock(&threads.lock)
	cpuProfile.arrival.wake()
}

// setProcessTimer needs the lock.
func setProcessTimer(isWanted bool) {
	if isWanted == cpuProfile.hasProcessTimer {
		return
	}
	var setting [2]timespec // the interval and the first expiry, but with microseconds
	if period := cpuProfile.period.Load(); isWanted {
		setting[0] = timespec{period / second, period % second / microsecond}
		setting[1] = setting[0]
	}
	osSetProfileTimer(unsafe.Pointer(&setting))
	cpuProfile.hasProcessTimer = isWanted
}

// matchCPUTimer gives a thread a timer if a profile runs, and else takes it away. Any thread may call it.
func (t *thread) matchCPUTimer(isAlive bool) {
	lock(&cpuProfile.lock)
	period, id := cpuProfile.period.Load(), t.id.Load()
	switch isWanted := period != 0 && isAlive && id != 0 && !t.foreign; {
	case isWanted && !t.record.hasTimer:
		const toThread, ofThread = 4, 6 // SIGEV_THREAD_ID, and the low bits of the name of a thread's CPU clock
		event := timerEvent{signal: signalProfile, manner: toThread, thread: id}
		if osNewTimer(^uintptr(id)<<3|ofThread, unsafe.Pointer(&event), unsafe.Pointer(&t.record.timer)) != 0 {
			setProcessTimer(true) // Timers count towards a limit that all of a user's processes share.
			break
		}
		t.record.hasTimer = true
		// With a random start, a thread that runs for less than a period still has its fair chance.
		setting := [2]timespec{timespecOf(period), timespecOf(1 + int64(cheapRandom()%uint64(period)))}
		osSetTimer(uintptr(t.record.timer), unsafe.Pointer(&setting))
	case !isWanted && t.record.hasTimer:
		osDeleteTimer(uintptr(t.record.timer))
		t.record.hasTimer = false
	}
	unlock(&cpuProfile.lock)
}

// timerEvent is the kernel's sigevent.
type timerEvent struct {
	_                      uintptr
	signal, manner, thread uint32
	_                      [11]uint32
}

// handleProfileSignal runs in the handler.
func handleProfileSignal(t *thread, info *signalInfo, context *signalContext) {
	if cpuProfile.period.Load() != 0 {
		cpuProfile.takeSample(t, info, context)
	}
}

// countExternalSample is in its place on a thread that has no goroutine.
//
//go:nosplit
func countExternalSample() {
	if cpuProfile.period.Load() != 0 {
		cpuProfile.external.Add(1)
	}
}

func takeCPUSample(t *thread, info *signalInfo, context *signalContext) {
	const byOwnTimer = -2 // SI_TIMER
	if t.record.hasTimer != (info.code == byOwnTimer) {
		return
	}
	sample := cpuSample{count: 1}
	if info.code == byOwnTimer {
		sample.count += info.address >> 32 // the periods that have passed without a signal of their own
	}
	sample.words = sampleHeaderWords + uintptr(t.listInterrupted(context, &sample))
	if gp := t.current; gp.labels != nil {
		sample.labels, gp.record.hasSampledLabels = uintptr(gp.labels), true
	}

	lockSampleRing()
	const room = uintptr(len(sampleRing{}))
	written := cpuProfile.written.Load()
	filled := written - cpuProfile.read.Load() + sample.words
	switch {
	case cpuProfile.period.Load() == 0:
	case filled > room:
		cpuProfile.lost.Add(int64(sample.count))
	default:
		for i, word := range sample.asWords()[:sample.words] {
			cpuProfile.ring[(written+uintptr(i))%room] = word
		}
		cpuProfile.written.Store(written + sample.words)
	}
	cpuProfile.writing.Store(0)
	if filled > room/4 {
		cpuProfile.arrival.wake()
	}
}

func lockSampleRing() {
	for attempt := 0; !cpuProfile.writing.CompareAndSwap(0, 1); attempt++ {
		backOff(attempt)
	}
}

// keptLabels has both sides of a change of labels, since a sample may have come before the change or after it.
type keptLabels struct {
	before, after unsafe.Pointer
	next          *keptLabels
}

func keepSampledLabels(gp *g, outgoing unsafe.Pointer) {
	gp.record.hasSampledLabels = false
	kept := &keptLabels{before: outgoing, after: gp.labels}
	lock(&cpuProfile.lock)
	if cpuProfile.isOpen {
		kept.next, cpuProfile.keptLabels = cpuProfile.keptLabels, kept
	}
	unlock(&cpuProfile.lock)
}

// cpuRecords is what runtime/pprof reads. Each record has its length, a time that nobody uses, a count and a stack.
type cpuRecords struct {
	data   []uint64
	labels []unsafe.Pointer
}

func (r *cpuRecords) add(count uint64, pcs []uintptr, labels unsafe.Pointer) {
	r.data = append(r.data, uint64(3+len(pcs)), 0, count)
	for _, pc := range pcs {
		r.data = append(r.data, uint64(pc))
	}
	r.labels = append(r.labels, labels)
	if raceEnabled {
		raceAcquire(unsafe.Pointer(&raceTokens.labels))
	}
}

// readCPUProfile waits until there are many samples or the profile has stopped. Only one goroutine may call it.
//
//go:linkname readCPUProfile runtime/pprof.readProfile
func readCPUProfile() (data []uint64, labels []unsafe.Pointer, atEnd bool) {
	var records cpuRecords
	if rate := cpuProfile.unreadRate; rate != 0 {
		cpuProfile.unreadRate = 0
		records.add(uint64(rate), nil, nil)
		return records.data, records.labels, false
	}
	if cpuProfile.period.Load() != 0 {
		awaitCPUSamples()
	}
	if atEnd = cpuProfile.period.Load() == 0; atEnd {
		// A handler that has not seen the end may still be writing.
		for attempt := 0; cpuProfile.writing.Load() != 0; attempt++ {
			backOff(attempt)
		}
	}
	records.addSamples()
	if atEnd {
		lock(&cpuProfile.lock)
		cpuProfile.isOpen, cpuProfile.ring, cpuProfile.keptLabels = false, nil, nil
		unlock(&cpuProfile.lock)
	}
	return records.data, records.labels, atEnd
}

// awaitCPUSamples waits without a processor, because a signal handler cannot make a goroutine runnable.
//
//go:noinline
func awaitCPUSamples() {
	entersyscall()
	getg().processor.reclaimFromSyscall()
	cpuProfile.arrival.wait()
	exitsyscall()
}

func (r *cpuRecords) addSamples() {
	const room = uintptr(len(sampleRing{}))
	var sample cpuSample
	var pcs []uintptr
	for next, end := cpuProfile.read.Load(), cpuProfile.written.Load(); next != end; {
		for i := range cpuProfile.ring[next%room] {
			sample.asWords()[i] = cpuProfile.ring[(next+i)%room]
		}
		next += sample.words
		cpuProfile.read.Store(next)
		pcs = sample.appendPCs(pcs[:0])
		r.add(uint64(sample.count), pcs, unsafe.Pointer(sample.labels))
	}
	if count := cpuProfile.external.Swap(0); count != 0 {
		r.add(count, append(pcs[:0], codeOf(_ExternalCode)+1), nil)
	}
	if count := cpuProfile.lost.Swap(0); count != 0 {
		r.add(0, append(pcs[:0], uintptr(count)), nil) // which runtime/pprof knows as the form for lost samples
	}
}

// _ExternalCode stands in a profile for code that has no name, as it does under gc.
func _ExternalCode() { throw("a function that only has a name was called") }
