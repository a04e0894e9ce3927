//ugoc:drop crc32_amd64.go crc32_arm64.go

package crc32

import (
	"internal/byteorder"
	"internal/cpu"
	_ "unsafe" // for go:linkname
)

// A CRC is the remainder of the data, read as a polynomial, after a division. Multiplying one block by the right power
// of x and adding it to the next leaves that remainder as it is. So carry-less multiplication can fold any amount of
// data into one block, and only that needs the tables.

const foldedSize = 64

//go:linkname foldCRC runtime.foldCRC
//go:noescape
func foldCRC(remainder *[foldedSize]byte, factors *[2]uint64, data *byte, blocks int)

type folder struct {
	table   *slicing8Table
	factors [2]uint64 // for the two words of each 16 bytes
}

var ieeeFolder, castagnoliFolder folder

func canFold() bool { return cpu.X86.HasPCLMULQDQ || cpu.ARM64.HasPMULL }

func newFolder(polynomial uint32) folder {
	const distance = 8 * foldedSize
	return folder{
		slicingMakeTable(polynomial),
		[2]uint64{powerOfX(distance+32, polynomial), powerOfX(distance-32, polynomial)},
	}
}

// powerOfX works with reversed bits, as the CRC does. That shifts a product by one bit, which it makes up for.
func powerOfX(exponent int, polynomial uint32) uint64 {
	power := uint32(1) << 31
	for range exponent {
		power = power>>1 ^ power&1*polynomial
	}
	return uint64(power) << 1
}

func (f *folder) update(crc uint32, data []byte) uint32 {
	if blocks := len(data) / foldedSize; blocks >= 2 {
		remainder := [foldedSize]byte(data)
		byteorder.LEPutUint32(remainder[:], byteorder.LEUint32(data)^^crc)
		foldCRC(&remainder, &f.factors, &data[foldedSize], blocks-1)
		crc, data = slicingUpdate(^uint32(0), f.table, remainder[:]), data[blocks*foldedSize:]
	}
	return slicingUpdate(crc, f.table, data)
}

func archAvailableIEEE() bool                       { return canFold() }
func archInitIEEE()                                 { ieeeFolder = newFolder(IEEE) }
func archUpdateIEEE(crc uint32, data []byte) uint32 { return ieeeFolder.update(crc, data) }

func archAvailableCastagnoli() bool                       { return canFold() }
func archInitCastagnoli()                                 { castagnoliFolder = newFolder(Castagnoli) }
func archUpdateCastagnoli(crc uint32, data []byte) uint32 { return castagnoliFolder.update(crc, data) }
