package runtime

import (
	"internal/chacha8rand"
	"internal/runtime/maps"
	"unsafe"
)

// Random numbers that a program may come to rely on are from ChaCha8: the top-level functions of math/rand and
// math/rand/v2, the seeds of hashes, names of temporary files and identifiers of DNS queries. So no output helps to
// predict another. The scheduler, select and the order of maps have a cheap generator, which keeps no secret.

// A generator is for one thread at a time.
type generator struct {
	state chacha8rand.State
}

// rootGenerator seeds the others. The minimal runtime has no other.
var rootGenerator generator

func (r *generator) next() uint64 {
	for {
		if bits, ok := r.state.Next(); ok {
			return bits
		}
		r.state.Refill()
	}
}

// seedFrom leaves nothing in the parent from which the seed could be worked out.
func (r *generator) seedFrom(parent *generator) {
	r.state.Init64([...]uint64{parent.next(), parent.next(), parent.next(), parent.next()})
	parent.state.Reseed()
}

// seedRandomness must run once, before anything is hashed.
func seedRandomness() {
	// Every process is given 128 random bits. More are welcome, but may be forbidden, or not ready early in a boot.
	var seed [4]uint64
	if bare {
		seed[0] = cycleCount()
	} else {
		osRandom(unsafe.Pointer(&seed), unsafe.Sizeof(seed), randomWithoutWaiting)
	}
	given := (*[2]uint64)(unsafe.Pointer(auxValue(auxRandomBytes)))
	seed[0] ^= given[0]
	seed[1] ^= given[1]
	rootGenerator.state.Init64(seed)

	// The seed must not stay readable, but C code may still want random bits there.
	given[0], given[1] = rootGenerator.next(), rootGenerator.next()
	for i := range maps.HashKeys {
		maps.HashKeys[i] = rootGenerator.next()
	}
}

// randn returns a number from 0 to n-1.
//
//go:linkname randn
func randn(n uint32) uint32 {
	return uint32(rand() >> 32 * uint64(n) >> 32)
}
