package sha1

import (
	"internal/cpu"
	_ "unsafe" // for go:linkname
)

//go:linkname absorbSHA1 runtime.absorbSHA1
//go:noescape
func absorbSHA1(state *[5]uint32, data *byte, blocks int)

func block(d *digest, data []byte) {
	if blocks := len(data) / BlockSize; blocks > 0 && cpu.X86.HasSHA && cpu.X86.HasSSSE3 {
		absorbSHA1(&d.h, &data[0], blocks)
	} else {
		blockGeneric(d, data)
	}
}
