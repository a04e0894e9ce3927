package runtime

// The numbers of the Linux system calls that the runtime makes.
const (
	sysRead             = 0
	sysWrite            = 1
	sysClose            = 3
	sysFstat            = 5
	sysLseek            = 8
	sysMmap             = 9
	sysMprotect         = 10
	sysMunmap           = 11
	sysRtSigaction      = 13
	sysRtSigprocmask    = 14
	sysRtSigreturn      = 15
	sysSchedYield       = 24
	sysMincore          = 27
	sysMadvise          = 28
	sysNanosleep        = 35
	sysGetpid           = 39
	sysClone            = 56
	sysExit             = 60
	sysKill             = 62
	sysFcntl            = 72
	sysSigaltstack      = 131
	sysGettid           = 186
	sysFutex            = 202
	sysPrctl            = 157
	sysSchedSetaffinity = 203
	sysSchedGetaffinity = 204
	sysClockGettime     = 228
	sysExitGroup        = 231
	sysEpollCtl         = 233
	sysTgkill           = 234
	sysGetcwd           = 79
	sysOpenat           = 257
	sysPpoll            = 271
	sysEpollPwait       = 281
	sysEventfd2         = 290
	sysEpollCreate1     = 291
	sysPipe2            = 293
	sysGetrandom        = 318
	sysTimerCreate      = 222
	sysTimerSettime     = 223
	sysTimerDelete      = 226
	sysSetitimer        = 38
	sysArchPrctl        = 158
)

// statModeIndex is where st_mode lies in struct stat, counted in 32-bit words.
const statModeIndex = 6

// describeProcessor has nothing to pass on, because package cpu asks the processor itself.
func describeProcessor(capabilities uintptr) {}
