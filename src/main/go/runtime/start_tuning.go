//go:build !ugoc_minimal

package runtime

// The GODEBUG settings that gc's runtime reads. Those that ugoc names nowhere tune parts of it that ugoc lacks.

// unsupportedSettings ask gc's runtime for reports or checks. Silence would suggest that there was nothing to find.
var unsupportedSettings = [...]string{
	"checkfinalizers", "clobberfree", "efence", "gcpacertrace", "inittrace", "sbrk", "scavtrace",
	"schedtrace", "tracebackancestors", "tracebacklabels",
}

func readSettings() {
	hugePagesOff = isSettingOn("disablethp", false)
	if isSettingOn("asyncpreemptoff", false) {
		interruptDelay = 100 * millisecond
	}
	rereadSettings()
	if environmentSettings() == "" {
		return
	}
	for _, name := range &unsupportedSettings {
		if isSettingOn(name, false) {
			print("runtime: GODEBUG setting ", name, " is not supported by ugoc\n")
		}
	}
}

// rereadSettings is for those that the program may change as it runs.
func rereadSettings() {
	asyncTimerChannels.Store(isSettingOn("asynctimerchan", false))
}
