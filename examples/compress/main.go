// Compress uses the system's zlib through cgo from 100 goroutines, and checks it against Go's own packages.
package main

/*
#cgo pkg-config: zlib
#include <zlib.h>
*/
import "C"

import (
	"bytes"
	"compress/zlib"
	"fmt"
	"hash/crc32"
	"io"
	"log"
	"sync"
)

// deflate lets C write straight into a Go slice.
func deflate(text []byte) []byte {
	size := C.compressBound(C.uLong(len(text)))
	packed := make([]byte, size)
	if status := C.compress((*C.Bytef)(&packed[0]), &size, (*C.Bytef)(&text[0]), C.uLong(len(text))); status != C.Z_OK {
		log.Fatal("zlib: ", C.GoString(C.zError(status)))
	}
	return packed[:size]
}

func checksum(text []byte) uint32 {
	return uint32(C.crc32(0, (*C.Bytef)(&text[0]), C.uInt(len(text))))
}

func inflate(packed []byte) []byte {
	reader, err := zlib.NewReader(bytes.NewReader(packed))
	if err != nil {
		log.Fatal(err)
	}
	text, err := io.ReadAll(reader)
	if err != nil {
		log.Fatal(err)
	}
	return text
}

func main() {
	const workers, rounds = 100, 5
	var group sync.WaitGroup
	for worker := range workers {
		group.Go(func() {
			for round := range rounds {
				text := bytes.Repeat(fmt.Appendf(nil, "worker %d, round %d\n", worker, round), 500)
				if !bytes.Equal(inflate(deflate(text)), text) || checksum(text) != crc32.ChecksumIEEE(text) {
					log.Fatal("zlib and Go disagree")
				}
			}
		})
	}
	group.Wait()
	fmt.Println("zlib and Go agree on", workers*rounds, "texts")
}
