package sha256

import (
	"crypto/internal/fips140deps/cpu"
	_ "unsafe" // for go:linkname
)

//go:linkname absorbSHA256 runtime.absorbSHA256
//go:noescape
func absorbSHA256(state *[8]uint32, constants *[64]uint32, data *byte, blocks int)

func block(digest *Digest, data []byte) {
	if len(data) >= chunk && (cpu.X86HasSHA && cpu.X86HasSSSE3 || cpu.ARM64HasSHA2) {
		absorbSHA256(&digest.h, &_K, &data[0], len(data)/chunk)
	} else {
		blockGeneric(digest, data)
	}
}
