package trace

// runtime.StartTrace always fails, so there is never a trace to add events to or to read.

func userTaskCreate(id, parentID uint64, taskType string) {}
func userTaskEnd(id uint64)                               {}
func userRegion(id, mode uint64, regionType string)       {}
func userLog(id uint64, category, message string)         {}

func runtime_readTrace() []byte                { return nil }
func runtime_traceAdvance(stop bool)           {}
func runtime_traceClockNow() uint64            { return 0 }
func runtime_traceClockUnitsPerSecond() uint64 { return 1e9 }
