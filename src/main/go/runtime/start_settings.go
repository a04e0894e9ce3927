package runtime

import (
	"internal/runtime/atomic"
	"unsafe"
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

// isSettingOn tells whether a setting is a number other than 0.
func isSettingOn(name string, byDefault bool) bool {
	if value, ok := parseNumber(debugSetting(name)); ok {
		return value != 0
	}
	return byDefault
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

// ignoreSettingCounter drops the library's means to count uses of settings, which the runtime does itself.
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
	rereadSettings()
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
	if raceEnabled {
		raceRelease(unsafe.Pointer(&raceTokens.settings))
	}
	counter := &settingCounter{settingCounters.Load(), metric, read}
	for !settingCounters.CompareAndSwap(counter.next, counter) {
		counter.next = settingCounters.Load()
	}
}

// nilPanics counts the uses of panicnil. As under gc, those of the settings that are read at the start go uncounted.
var nilPanics atomic.Uint64

func settingUses(metric string) uint64 {
	if metric == "/godebug/non-default-behavior/panicnil:events" {
		return nilPanics.Load()
	}
	for counter := settingCounters.Load(); counter != nil; counter = counter.next {
		if counter.metric == metric {
			if raceEnabled {
				raceAcquire(unsafe.Pointer(&raceTokens.settings))
			}
			return counter.read()
		}
	}
	return 0
}

// nilPanicValue is what a call of panic with nil panics with.
func nilPanicValue() any {
	if debugSetting("panicnil") != "1" {
		return new(PanicNilError)
	}
	nilPanics.Add(1)
	return nil
}

// parseDigits splits text after its leading digits, or where their value would overflow.
func parseDigits(text string) (value int64, rest string) {
	for text != "" && '0' <= text[0] && text[0] <= '9' && value <= (1<<63-1-int64(text[0]-'0'))/10 {
		value = value*10 + int64(text[0]-'0')
		text = text[1:]
	}
	return value, text
}

// parseNumber reads a decimal number, which may have a sign. It gives 0 and false for anything else.
func parseNumber(text string) (int64, bool) {
	sign := int64(1)
	if startsWith(text, "-") {
		sign, text = -1, text[1:]
	} else if startsWith(text, "+") {
		text = text[1:]
	}
	if value, rest := parseDigits(text); text != "" && rest == "" {
		return sign * value, true
	}
	return 0, false
}
