//go:build !ugoc_minimal

package runtime

import (
	"internal/runtime/atomic"
	"internal/runtime/cgroup"
	"internal/runtime/sys"
	"unsafe"
)

// Until the program chooses GOMAXPROCS, it follows the CPUs that the process may use and its control group's quota.
// The monitor looks at them every second, and a system goroutine stops the world for a change.

var cpuCount int

var parallelism struct {
	setting   atomic.Int64 // GOMAXPROCS, of which at most maxProcessors run
	nextCheck atomic.Int64 // by nanotime; never if the setting stays as it is
	adjuster  daemon

	lock                  mutex // held while the system is asked
	usesQuota, mayUpdate  bool
	groupSought, hasGroup bool
	group                 cgroup.CPU // its files stay open
}

// cgroupScratch is apart from what has pointers, so that the collector does not go through it.
var cgroupScratch [cgroup.ScratchSize]byte

func setUpParallelism() {
	cpuCount = countCPUs()
	parallelism.usesQuota = isSettingOn("containermaxprocs", true)
	parallelism.mayUpdate = isSettingOn("updatemaxprocs", true)
	count, _ := parseNumber(gogetenv("GOMAXPROCS"))
	if count > 0 {
		parallelism.nextCheck.Store(never)
	} else {
		count = followSystem()
	}
	applyParallelism(count)
}

// NumCPU returns the number of CPUs that the process could use when it started.
func NumCPU() int {
	return cpuCount
}

// GOMAXPROCS sets the number of CPUs that can execute goroutines at once and returns
// the previous setting. If n is less than 1, it only returns the setting.
func GOMAXPROCS(n int) int {
	// A program without a monitor has one goroutine, to which the setting matters only when it asks.
	if monitor.started.Load() == 0 && getg().locks == 0 && isParallelismOutdated(nanotime()) {
		adjustParallelism()
	}
	previous := int(parallelism.setting.Load())
	if n > 0 {
		acquireWorld()
		lock(&parallelism.lock)
		parallelism.nextCheck.Store(never)
		unlock(&parallelism.lock)
		changeParallelism(int64(n))
		releaseWorld()
	}
	return previous
}

// SetDefaultGOMAXPROCS sets GOMAXPROCS to what it would be without the environment variable and earlier calls,
// and lets it follow the system again.
func SetDefaultGOMAXPROCS() {
	acquireWorld()
	changeParallelism(followSystem())
	releaseWorld()
}

// followSystem returns the default setting, and arranges for it to be checked again.
func followSystem() int64 {
	lock(&parallelism.lock)
	count := defaultParallelism()
	parallelism.nextCheck.Store(never)
	if parallelism.mayUpdate {
		parallelism.nextCheck.Store(nanotime() + second)
	}
	unlock(&parallelism.lock)
	return count
}

// isParallelismOutdated asks the system, if a check is due.
func isParallelismOutdated(now int64) (outdated bool) {
	if now < parallelism.nextCheck.Load() {
		return false
	}
	lock(&parallelism.lock)
	if parallelism.nextCheck.Load() != never {
		parallelism.nextCheck.Store(now + second)
		outdated = defaultParallelism() != parallelism.setting.Load()
	}
	unlock(&parallelism.lock)
	return outdated
}

func adjustParallelism() {
	acquireWorld()
	if parallelism.nextCheck.Load() != never {
		changeParallelism(followSystem())
	}
	releaseWorld()
}

// runAdjuster is the body of a goroutine that first runs when the monitor calls it.
func runAdjuster() {
	for {
		adjustParallelism()
		parallelism.adjuster.awaitCall()
	}
}

// changeParallelism needs the right to stop the world.
func changeParallelism(count int64) {
	if count != parallelism.setting.Load() {
		stopTheWorld()
		applyParallelism(count)
		startTheWorld()
	}
}

func applyParallelism(count int64) {
	parallelism.setting.Store(count)
	setProcessorCount(int(min(count, maxProcessors)))
}

// countCPUs gives 1 if the system will not tell.
func countCPUs() int {
	var allowed coreSet
	osAllowedCPUs(&allowed)
	count := 0
	for _, word := range &allowed {
		count += sys.OnesCount64(word)
	}
	return max(count, 1)
}

// defaultParallelism is the number of CPUs, or fewer, but at least 2, under a quota. It needs the lock.
func defaultParallelism() int64 {
	count := int64(countCPUs())
	if count > 2 && parallelism.usesQuota {
		count = min(count, max(cpuQuota(), 2))
	}
	return count
}

// cpuQuota returns how many CPUs' worth of time the process's control group may use, rounded up.
func cpuQuota() int64 {
	const unlimited = 1 << 31
	if !parallelism.groupSought {
		group, err := cgroup.OpenCPU(cgroupScratch[:])
		parallelism.group, parallelism.hasGroup, parallelism.groupSought = group, err == nil, true
	}
	if !parallelism.hasGroup {
		return unlimited
	}
	quota, limited, err := cgroup.ReadCPULimit(parallelism.group)
	if err != nil || !limited || !(quota < unlimited) {
		return unlimited
	}
	if whole := int64(quota); float64(whole) == quota {
		return whole
	}
	return int64(quota) + 1
}
