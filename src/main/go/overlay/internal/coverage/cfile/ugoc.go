package cfile

import "internal/coverage/rtcov"

// getCovCounterList finds no counters, because ugoc does not instrument programs. The callers report that.
func getCovCounterList() []rtcov.CovCounterBlob { return nil }
