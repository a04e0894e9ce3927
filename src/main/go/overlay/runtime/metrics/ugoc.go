package metrics

import (
	"runtime"
	"sync"
	_ "unsafe" // for go:linkname
)

// ugoc supports the metrics that follow from runtime.MemStats and the scheduler's counts, and those of GODEBUG.
// All lists only these, and Read gives any other the kind KindBad, as it does for every unknown name.

var readers = map[string]func(*runtime.MemStats) uint64{
	"/gc/cycles/automatic:gc-cycles":      func(m *runtime.MemStats) uint64 { return uint64(m.NumGC - m.NumForcedGC) },
	"/gc/cycles/forced:gc-cycles":         func(m *runtime.MemStats) uint64 { return uint64(m.NumForcedGC) },
	"/gc/cycles/total:gc-cycles":          func(m *runtime.MemStats) uint64 { return uint64(m.NumGC) },
	"/gc/heap/allocs:bytes":               func(m *runtime.MemStats) uint64 { return m.TotalAlloc },
	"/gc/heap/allocs:objects":             func(m *runtime.MemStats) uint64 { return m.Mallocs },
	"/gc/heap/frees:bytes":                func(m *runtime.MemStats) uint64 { return m.TotalAlloc - m.HeapAlloc },
	"/gc/heap/frees:objects":              func(m *runtime.MemStats) uint64 { return m.Frees },
	"/gc/heap/goal:bytes":                 func(m *runtime.MemStats) uint64 { return m.NextGC },
	"/gc/heap/objects:objects":            func(m *runtime.MemStats) uint64 { return m.HeapObjects },
	"/memory/classes/heap/free:bytes":     func(m *runtime.MemStats) uint64 { return m.HeapIdle - m.HeapReleased },
	"/memory/classes/heap/objects:bytes":  func(m *runtime.MemStats) uint64 { return m.HeapAlloc },
	"/memory/classes/heap/released:bytes": func(m *runtime.MemStats) uint64 { return m.HeapReleased },
	"/memory/classes/heap/stacks:bytes":   func(m *runtime.MemStats) uint64 { return m.StackInuse },
	"/memory/classes/heap/unused:bytes":   func(m *runtime.MemStats) uint64 { return m.HeapInuse - m.HeapAlloc },
	"/memory/classes/total:bytes":         func(m *runtime.MemStats) uint64 { return m.Sys },
	"/sched/gomaxprocs:threads":           func(*runtime.MemStats) uint64 { return uint64(runtime.GOMAXPROCS(0)) },
	"/sched/goroutines:goroutines":        func(*runtime.MemStats) uint64 { return uint64(runtime.NumGoroutine()) },
}

// settingUses returns how often a GODEBUG setting has changed what the program does.
//
//go:linkname settingUses runtime.settingUses
func settingUses(metric string) uint64

var supported = sync.OnceValue(func() (descriptions []Description) {
	const settings = "/godebug/"
	for _, description := range allDesc {
		if readers[description.Name] != nil || description.Name[:len(settings)] == settings {
			descriptions = append(descriptions, description)
		}
	}
	return descriptions
})

func All() []Description {
	return supported()
}

func Read(samples []Sample) {
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	for i := range samples {
		samples[i].Value = valueOf(samples[i].Name, &memory)
	}
}

func valueOf(name string, memory *runtime.MemStats) Value {
	if read := readers[name]; read != nil {
		return Value{kind: KindUint64, scalar: read(memory)}
	}
	for _, description := range supported() {
		if description.Name == name {
			return Value{kind: KindUint64, scalar: settingUses(name)}
		}
	}
	return Value{kind: KindBad}
}
