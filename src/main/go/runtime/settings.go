package runtime

import (
	"internal/runtime/atomic"
	_ "unsafe" // for go:linkname
)

// GODEBUG is a list of name=value settings. The build supplies defaults, the environment overrides them,
// and the program may change the environment as it runs.

var (
	// changedSettings is GODEBUG, once the program has set or removed it.
	changedSettings atomic.Pointer[string]

	// settingsListener is package internal/godebug, if the program has it.
	settingsListener func(defaults, environment string)
)

func environmentSettings() string {
	if changed := changedSettings.Load(); changed != nil {
		return *changed
	}
	return gogetenv("GODEBUG")
}

// debugSetting returns the value of one setting, or "".
func debugSetting(name string) string {
	return lastSetting(environmentSettings(), name, lastSetting(godebugDefault, name, ""))
}

func lastSetting(list, name, otherwise string) string {
	for list != "" {
		var setting string
		setting, list, _ = cutAt(list, ',')
		if key, value, _ := cutAt(setting, '='); key == name {
			otherwise = value
		}
	}
	return otherwise
}

//go:linkname listenToSettings internal/godebug.setUpdate
func listenToSettings(listener func(defaults, environment string)) {
	settingsListener = listener
	listener(godebugDefault, environmentSettings())
}

// ignoreSettingCounter drops the means to count uses of settings that only the runtime reads.
//
//go:linkname ignoreSettingCounter internal/godebug.setNewIncNonDefault
func ignoreSettingCounter(func(name string) func()) {}

//go:linkname environmentEntrySet syscall.runtimeSetenv
func environmentEntrySet(key, value string) {
	changeCEnvironment(environmentChange{key, value, environmentSet})
	environmentChanged(key, value)
}

func environmentChanged(key, value string) {
	if key != "GODEBUG" {
		return
	}
	settings := new(string)
	*settings = value
	changedSettings.Store(settings)
	if settingsListener != nil {
		settingsListener(godebugDefault, value)
	}
}

//go:linkname environmentEntryRemoved syscall.runtimeUnsetenv
func environmentEntryRemoved(key string) {
	changeCEnvironment(environmentChange{key, "", environmentUnset})
	environmentChanged(key, "")
}

//go:linkname environmentCleared syscall.runtimeClearenv
func environmentCleared(map[string]int) {
	changeCEnvironment(environmentChange{action: environmentClear})
	environmentChanged("GODEBUG", "")
}

// A settingCounter counts the times that a setting has changed what the program does, for runtime/metrics.
type settingCounter struct {
	next   *settingCounter
	metric string
	read   func() uint64
}

var settingCounters atomic.Pointer[settingCounter]

//go:linkname addSettingCounter internal/godebug.registerMetric
func addSettingCounter(metric string, read func() uint64) {
	counter := &settingCounter{settingCounters.Load(), metric, read}
	for !settingCounters.CompareAndSwap(counter.next, counter) {
		counter.next = settingCounters.Load()
	}
}

//go:linkname settingUses
func settingUses(metric string) uint64 {
	for counter := settingCounters.Load(); counter != nil; counter = counter.next {
		if counter.metric == metric {
			return counter.read()
		}
	}
	return 0
}
