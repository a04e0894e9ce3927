//go:build !race

package binary

import "internal/byteorder"

// Each of these is one load or store: see the overlay of that package. The race detector would not see it.

func (littleEndian) Uint16(b []byte) uint16 { return byteorder.LEUint16(b) }
func (littleEndian) Uint32(b []byte) uint32 { return byteorder.LEUint32(b) }
func (littleEndian) Uint64(b []byte) uint64 { return byteorder.LEUint64(b) }

func (littleEndian) PutUint16(b []byte, v uint16) { byteorder.LEPutUint16(b, v) }
func (littleEndian) PutUint32(b []byte, v uint32) { byteorder.LEPutUint32(b, v) }
func (littleEndian) PutUint64(b []byte, v uint64) { byteorder.LEPutUint64(b, v) }

func (bigEndian) Uint16(b []byte) uint16 { return byteorder.BEUint16(b) }
func (bigEndian) Uint32(b []byte) uint32 { return byteorder.BEUint32(b) }
func (bigEndian) Uint64(b []byte) uint64 { return byteorder.BEUint64(b) }

func (bigEndian) PutUint16(b []byte, v uint16) { byteorder.BEPutUint16(b, v) }
func (bigEndian) PutUint32(b []byte, v uint32) { byteorder.BEPutUint32(b, v) }
func (bigEndian) PutUint64(b []byte, v uint64) { byteorder.BEPutUint64(b, v) }
