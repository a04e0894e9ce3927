//ugoc:rename ResetServiceIndicator resetIndicator RecordApproved noteApproved RecordNonApproved noteNonApproved

package fips140

import (
	"errors"
	"sync/atomic"
)

// Supported refuses, since the mode starts by checking the module against a sum that only gc's linker writes.
func Supported() error { return errors.New("FIPS 140-3 mode is not supported by ugoc") }

// Every operation, even on one block, calls the runtime to note whether it is approved. That record is undefined until
// it has been reset, so none is kept before then.
var indicatorIsUsed atomic.Bool

func ResetServiceIndicator() {
	indicatorIsUsed.Store(true)
	resetIndicator()
}

func RecordApproved() {
	if indicatorIsUsed.Load() {
		noteApproved()
	}
}

func RecordNonApproved() {
	if indicatorIsUsed.Load() {
		noteNonApproved()
	}
}
