package runtime

import "internal/cpu"

// The numbers of the Linux system calls that the runtime makes.
const (
	sysRead             = 63
	sysWrite            = 64
	sysClose            = 57
	sysFstat            = 80
	sysLseek            = 62
	sysMmap             = 222
	sysMprotect         = 226
	sysMunmap           = 215
	sysRtSigaction      = 134
	sysRtSigprocmask    = 135
	sysRtSigreturn      = 139
	sysSchedYield       = 124
	sysMincore          = 232
	sysMadvise          = 233
	sysNanosleep        = 101
	sysGetpid           = 172
	sysClone            = 220
	sysExit             = 93
	sysKill             = 129
	sysFcntl            = 25
	sysSigaltstack      = 132
	sysGettid           = 178
	sysFutex            = 98
	sysPrctl            = 167
	sysSchedSetaffinity = 122
	sysSchedGetaffinity = 123
	sysClockGettime     = 113
	sysExitGroup        = 94
	sysEpollCtl         = 21
	sysTgkill           = 131
	sysGetcwd           = 17
	sysOpenat           = 56
	sysPpoll            = 73
	sysEpollPwait       = 22
	sysEventfd2         = 19
	sysEpollCreate1     = 20
	sysPipe2            = 59
	sysGetrandom        = 278
	sysTimerCreate      = 107
	sysTimerSettime     = 110
	sysTimerDelete      = 111
	sysSetitimer        = 103
)

// statModeIndex is where st_mode lies in struct stat, counted in 32-bit words.
const statModeIndex = 4

// describeProcessor tells package cpu what the kernel says of the processor.
func describeProcessor(capabilities uintptr) {
	cpu.HWCap = uint(capabilities)
}
