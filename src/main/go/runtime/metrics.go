package runtime

import (
	"internal/godebugs"
	"internal/runtime/gc"
	"internal/runtime/sys"
	"internal/stringslite"
	"unsafe"
)

// Every metric that package runtime/metrics describes has a value. One call of Read takes each group of them at most
// once, and only if it is asked for, so those of a group agree with each other. docs/profiling.md says which differ
// in meaning from gc's.

// metricSample and metricHistogram have the layouts of metrics.Sample and metrics.Float64Histogram.
type (
	metricSample struct {
		name      string
		kind      metricKind
		scalar    uint64
		histogram *metricHistogram
	}
	metricHistogram struct {
		counts  []uint64
		buckets []float64
	}
)

type metricKind int

const (
	metricUnknown metricKind = iota
	metricInteger
	metricFloat
	metricDistribution
)

// heapMetrics is the group that needs the world stopped.
type heapMetrics struct {
	MemStats
	allocs, frees     [gc.NumSizeClasses]uint64 // by size class from 1 on, and then the large objects
	goroutinesCreated uint64
}

// otherMetrics is the group that is cheap to read. Times are in nanoseconds.
type otherMetrics struct {
	cycles, forcedCycles, lastLimitedCycle uint64
	percent, memoryLimit, goal, live       uint64
	globalBytes, stackBytes, firstStack    uint64
	finalizers, cleanups                   struct{ queued, executed uint64 }
	threads, lockWait                      uint64
}

// timeMetrics says what became of the processors' time.
type timeMetrics struct {
	assist, background, pause, user, idle uint64
}

type goroutineMetrics struct {
	running, runnable, waiting, notInGo uint64
}

// A timing is a kind of duration that has a histogram.
type timing int

const (
	runnableTiming timing = iota
	stoppingForCollectorTiming
	pauseForCollectorTiming
	stoppingForOtherTiming
	pauseForOtherTiming
	timings
)

// timeBuckets is the size of such a histogram. It has gc's buckets: one for negative times, four equal ones below
// 256 ns, four for each further power of two up to 39 hours, and one for the rest.
const timeBuckets = 162

func timeBucketOf(duration int64) int {
	if duration < 256 {
		return int(max(duration>>6, -1)) + 1
	}
	length := sys.Len64(uint64(duration))
	return min(1+4*(length-8)+int(duration>>(length-3)&3), timeBuckets-1)
}

func startOfTimeBucket(bucket int) (seconds float64) {
	switch index := bucket - 1; {
	case index < 0:
		return -floatOfBits(floatInfinityBits)
	case bucket == timeBuckets:
		return floatOfBits(floatInfinityBits)
	case index < 4:
		return float64(index<<6) / 1e9
	default:
		return float64(uint64(4+index%4)<<(index/4+5)) / 1e9
	}
}

func startOfSizeBucket(class int) (bytes float64) {
	if class == gc.NumSizeClasses {
		return floatOfBits(floatInfinityBits)
	}
	return float64(gc.SizeClassToSize[class]) + 1
}

// onDemand holds a group from when it is first needed.
type onDemand[Group any] struct {
	group  Group
	isRead bool
}

func (d *onDemand[Group]) get(read func(*Group)) *Group {
	if !d.isRead {
		d.isRead = true
		read(unescaped(&d.group))
	}
	return &d.group
}

type metricGroups struct {
	heap       onDemand[heapMetrics]
	other      onDemand[otherMetrics]
	time       onDemand[timeMetrics]
	goroutines onDemand[goroutineMetrics]
	scannable  onDemand[uint64]
}

//go:linkname readMetrics runtime/metrics.runtime_readMetrics
func readMetrics(first unsafe.Pointer, count, _ int) {
	startMetricsRecorder()
	var groups metricGroups
	for samples := unsafe.Slice((*metricSample)(first), count); len(samples) > 0; samples = samples[1:] {
		unescaped(&groups).fill(&samples[0])
	}
}

func (groups *metricGroups) fill(sample *metricSample) {
	if value, isKnown := groups.integer(sample.name); isKnown {
		sample.kind, sample.scalar = metricInteger, value
	} else if nanoseconds, isKnown := groups.duration(sample.name); isKnown {
		sample.kind, sample.scalar = metricFloat, floatBits(float64(nanoseconds)/1e9)
	} else if !groups.fillHistogram(sample) {
		sample.kind = metricUnknown
	}
}

func (groups *metricGroups) heapGroup() *heapMetrics   { return groups.heap.get(readHeapMetrics) }
func (groups *metricGroups) otherGroup() *otherMetrics { return groups.other.get(readOtherMetrics) }
func (groups *metricGroups) timeGroup() *timeMetrics   { return groups.time.get(readTimeMetrics) }
func (groups *metricGroups) scannableHeap() uint64     { return *groups.scannable.get(readScannableHeap) }
func (groups *metricGroups) states() *goroutineMetrics {
	return groups.goroutines.get(readGoroutineMetrics)
}

func (groups *metricGroups) integer(name string) (value uint64, isKnown bool) {
	heap, other := groups.heapGroup, groups.otherGroup
	switch name {
	case "/cgo/go-to-c-calls:calls":
		value = uint64(NumCgoCall())
	case "/gc/cleanups/executed:cleanups":
		value = other().cleanups.executed
	case "/gc/cleanups/queued:cleanups":
		value = other().cleanups.queued
	case "/gc/cycles/automatic:gc-cycles":
		value = other().cycles - other().forcedCycles
	case "/gc/cycles/forced:gc-cycles":
		value = other().forcedCycles
	case "/gc/cycles/total:gc-cycles":
		value = other().cycles
	case "/gc/finalizers/executed:finalizers":
		value = other().finalizers.executed
	case "/gc/finalizers/queued:finalizers":
		value = other().finalizers.queued
	case "/gc/gogc:percent":
		value = other().percent
	case "/gc/gomemlimit:bytes":
		value = other().memoryLimit
	case "/gc/heap/allocs:bytes":
		value = heap().TotalAlloc
	case "/gc/heap/allocs:objects":
		value = heap().Mallocs
	case "/gc/heap/frees:bytes":
		value = heap().TotalAlloc - heap().HeapAlloc
	case "/gc/heap/frees:objects":
		value = heap().Frees
	case "/gc/heap/goal:bytes":
		value = other().goal
	case "/gc/heap/live:bytes":
		value = other().live
	case "/gc/heap/objects:objects":
		value = heap().HeapObjects
	case "/gc/heap/tiny/allocs:objects":
		value = 0 // no objects are packed into one block
	case "/gc/limiter/last-enabled:gc-cycle":
		value = other().lastLimitedCycle
	case "/gc/scan/globals:bytes":
		value = other().globalBytes
	case "/gc/scan/heap:bytes":
		value = groups.scannableHeap()
	case "/gc/scan/stack:bytes":
		value = other().stackBytes
	case "/gc/scan/total:bytes":
		value = other().globalBytes + groups.scannableHeap() + other().stackBytes
	case "/gc/stack/starting-size:bytes":
		value = other().firstStack
	case "/memory/classes/heap/free:bytes":
		value = heap().HeapIdle - heap().HeapReleased
	case "/memory/classes/heap/objects:bytes":
		value = heap().HeapAlloc
	case "/memory/classes/heap/released:bytes":
		value = heap().HeapReleased
	case "/memory/classes/heap/stacks:bytes":
		value = heap().StackInuse
	case "/memory/classes/heap/unused:bytes":
		value = heap().HeapInuse - heap().HeapAlloc
	case "/memory/classes/metadata/mcache/free:bytes":
		value = heap().MCacheSys - heap().MCacheInuse
	case "/memory/classes/metadata/mcache/inuse:bytes":
		value = heap().MCacheInuse
	case "/memory/classes/metadata/mspan/free:bytes":
		value = heap().MSpanSys - heap().MSpanInuse
	case "/memory/classes/metadata/mspan/inuse:bytes":
		value = heap().MSpanInuse
	case "/memory/classes/metadata/other:bytes":
		value = heap().GCSys
	case "/memory/classes/os-stacks:bytes":
		value = heap().StackSys - heap().StackInuse
	case "/memory/classes/other:bytes":
		value = heap().OtherSys
	case "/memory/classes/profiling/buckets:bytes":
		value = heap().BuckHashSys
	case "/memory/classes/total:bytes":
		value = heap().Sys
	case "/sched/gomaxprocs:threads":
		value = uint64(GOMAXPROCS(0))
	case "/sched/goroutines-created:goroutines":
		value = heap().goroutinesCreated
	case "/sched/goroutines/not-in-go:goroutines":
		value = groups.states().notInGo
	case "/sched/goroutines/runnable:goroutines":
		value = groups.states().runnable
	case "/sched/goroutines/running:goroutines":
		value = groups.states().running
	case "/sched/goroutines/waiting:goroutines":
		value = groups.states().waiting
	case "/sched/goroutines:goroutines":
		value = uint64(NumGoroutine())
	case "/sched/threads/total:threads":
		value = other().threads
	default:
		return settingMetric(name)
	}
	return value, true
}

func settingMetric(name string) (uses uint64, isKnown bool) {
	rest, hasPrefix := stringslite.CutPrefix(name, "/godebug/non-default-behavior/")
	setting, hasSuffix := stringslite.CutSuffix(rest, ":events")
	if !hasPrefix || !hasSuffix {
		return 0, false
	}
	info := godebugs.Lookup(setting)
	return settingUses(name), info != nil && !info.Opaque
}

func (groups *metricGroups) duration(name string) (nanoseconds uint64, isKnown bool) {
	time := groups.timeGroup
	switch name {
	case "/cpu/classes/gc/mark/assist:cpu-seconds":
		nanoseconds = time().assist
	case "/cpu/classes/gc/mark/dedicated:cpu-seconds":
		nanoseconds = time().background
	case "/cpu/classes/gc/pause:cpu-seconds":
		nanoseconds = time().pause
	case "/cpu/classes/gc/total:cpu-seconds":
		nanoseconds = time().assist + time().background + time().pause
	case "/cpu/classes/idle:cpu-seconds":
		nanoseconds = time().idle
	case "/cpu/classes/total:cpu-seconds":
		nanoseconds = time().assist + time().background + time().pause + time().user + time().idle
	case "/cpu/classes/user:cpu-seconds":
		nanoseconds = time().user
	case "/cpu/classes/gc/mark/idle:cpu-seconds", "/cpu/classes/scavenge/assist:cpu-seconds",
		"/cpu/classes/scavenge/background:cpu-seconds", "/cpu/classes/scavenge/total:cpu-seconds":
		nanoseconds = 0 // There is one kind of worker, and the monitor returns memory without a processor.
	case "/sync/mutex/wait/total:seconds":
		nanoseconds = groups.otherGroup().lockWait
	default:
		return 0, false
	}
	return nanoseconds, true
}

func (groups *metricGroups) fillHistogram(sample *metricSample) (isKnown bool) {
	var kind timing
	switch sample.name {
	case "/gc/heap/allocs-by-size:bytes":
		copy(sample.counts(gc.NumSizeClasses, startOfSizeBucket), groups.heapGroup().allocs[:])
		return true
	case "/gc/heap/frees-by-size:bytes":
		copy(sample.counts(gc.NumSizeClasses, startOfSizeBucket), groups.heapGroup().frees[:])
		return true
	case "/sched/latencies:seconds":
		kind = runnableTiming
	case "/sched/pauses/stopping/gc:seconds":
		kind = stoppingForCollectorTiming
	case "/sched/pauses/total/gc:seconds", "/gc/pauses:seconds":
		kind = pauseForCollectorTiming
	case "/sched/pauses/stopping/other:seconds":
		kind = stoppingForOtherTiming
	case "/sched/pauses/total/other:seconds":
		kind = pauseForOtherTiming
	default:
		return false
	}
	readTiming(kind, sample.counts(timeBuckets, startOfTimeBucket))
	return true
}

// counts makes the sample a histogram. As package metrics says, one that is there already is used again.
func (sample *metricSample) counts(buckets int, startOf func(bucket int) float64) []uint64 {
	if sample.kind != metricDistribution || len(sample.histogram.counts) != buckets {
		sample.kind = metricDistribution
		sample.histogram = &metricHistogram{make([]uint64, buckets), make([]float64, buckets+1)}
		for bucket := range sample.histogram.buckets {
			sample.histogram.buckets[bucket] = startOf(bucket)
		}
	}
	return sample.histogram.counts
}
