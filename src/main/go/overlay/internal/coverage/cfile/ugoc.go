package cfile

import (
	"internal/coverage"
	"internal/coverage/rtcov"
	"sync"
	"unsafe"
)

// registered has each counted package's array. gc's linker would join them into one.
var registered []rtcov.CovCounterBlob

func getCovCounterList() []rtcov.CovCounterBlob { return registered }

// register is the first thing that a counted package's initializer calls. That may be before this package's own has run.
// The compiler has written the number of each function's counters; the two numbers that follow it are filled in here.
func register(first *uint32, length int, metadata, path string, mode int) {
	header := unsafe.StringData(metadata)
	const hashOffset = unsafe.Offsetof(coverage.MetaSymbolHeader{}.MetaHash)
	hash := *(*[16]byte)(unsafe.Add(unsafe.Pointer(header), hashOffset))
	id := rtcov.AddMeta(unsafe.Pointer(header), uint32(len(metadata)), hash, path, coverage.NotHardCoded,
		uint8(mode), uint8(coverage.CtrGranularityPerBlock))

	rest := unsafe.Slice(first, length)
	for function := uint32(0); len(rest) > 0; function++ {
		rest[coverage.PkgIdOffset], rest[coverage.FuncIdOffset] = id, function
		rest = rest[coverage.FirstCtrOffset+rest[coverage.NumCtrsOffset]:]
	}
	registered = append(registered, rtcov.CovCounterBlob{Counters: first, Len: uint64(length)})
}

// Start has the counters written to GOCOVERDIR when the program ends. A test has mostly written them itself by then,
// unless it only stood in for a command.
func Start(isTest bool) {
	if !isTest {
		emitMetaData()
	}
	runAtExit(sync.OnceFunc(func() {
		if isTest {
			emitMetaData()
		}
		emitCounterData()
	}))
}

//go:linkname runAtExit runtime.runAtExit
func runAtExit(work func())
