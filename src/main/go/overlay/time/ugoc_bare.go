//go:build ugoc_none

package time

// Only a program that asks for the time needs a clock. Readings count from here, and none may be 0.
var startNano int64 = -1

// There is no file of zones to read.
func initLocal() { localLoc.name = "UTC" }
