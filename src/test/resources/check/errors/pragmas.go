package p

import _ "unsafe"

//go:linkname now runtime.nanotime
func now() int64

func elsewhere() // ERROR "missing function body"
