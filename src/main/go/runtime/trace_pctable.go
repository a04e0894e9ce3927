package runtime

import (
	"internal/runtime/atomic"
	"unsafe"
)

// The PC table says which line of which function an address belongs to. The compiler (ugoc.back.elf.PcTables) writes one
// record for each function, and the linker joins the records of the live functions in the order of their addresses.

//go:linkname pcTableStart __start_ugoc_pcs
var pcTableStart [0]byte

//go:linkname pcTableStop __stop_ugoc_pcs
var pcTableStop [0]byte

// A pcRecord describes one function of the machine code. Its sources, its scopes and its rows follow it.
//
// Each row gives the place from some address on, as two to four varints:
//   - twice the distance from the previous row, plus 1 if the scope or the column changes;
//   - if so, twice the scope, plus 1 if there is a column; and then the column, if there is one;
//   - the change of line, with its sign in bit 0.
type pcRecord struct {
	code            relative
	codeSize        uint32
	size            uint32 // of the whole record, a multiple of 4
	sources, scopes uint16
	mapSize         uint32 // of the frame map, which ends the record: see collect_frames.go
}

// A relative is an address, as the distance from its own.
type relative int32

func (r *relative) address() uintptr { return uintptr(unsafe.Pointer(r)) + uintptr(*r) }
func (r *relative) text() *byte      { return (*byte)(unsafe.Pointer(r.address())) }

func (r *pcRecord) entry() uintptr { return r.code.address() }
func (r *pcRecord) end() uintptr   { return r.entry() + uintptr(r.codeSize) }

// A pcSource is a function of the source program. It leads to two strings that end in a zero.
type pcSource struct {
	name, file relative
}

// A pcScope is the function itself, or one place where another was inlined into it.
type pcScope struct {
	source   uint16
	caller   uint16 // the scope that holds the call, or noCaller
	callLine uint32
}

const noCaller = 0xFFFF

func (r *pcRecord) source(index uint16) *pcSource {
	return (*pcSource)(unsafe.Add(unsafe.Pointer(r), unsafe.Sizeof(*r)+uintptr(index)*unsafe.Sizeof(pcSource{})))
}

func (r *pcRecord) scope(index uint16) *pcScope {
	return (*pcScope)(unsafe.Add(unsafe.Pointer(r.source(r.sources)), uintptr(index)*unsafe.Sizeof(pcScope{})))
}

// isNative is true of GNU assembly and of C, which have a name and no lines.
func (r *pcRecord) isNative() bool {
	return place{record: r, scope: r.scope(0)}.file() == "<native>"
}

// A pcIndex lists where in the table the records are, which differ in size, for binary search.
type pcIndex struct {
	records []uint32
}

func pcRecordAt(offset uint32) *pcRecord {
	return (*pcRecord)(unsafe.Add(unsafe.Pointer(&pcTableStart), offset))
}

// builtPCIndex is a *pcIndex. It lies outside the heap, because a trace may be wanted when that is broken or full.
var builtPCIndex atomic.Uintptr

func pcRecords() []uint32 {
	if builtPCIndex.Load() == 0 {
		count := listPCRecords(nil)
		index := (*pcIndex)(persistentAlloc(unsafe.Sizeof(pcIndex{}) + 4*uintptr(count)))
		index.records = unsafe.Slice((*uint32)(unsafe.Add(unsafe.Pointer(index), unsafe.Sizeof(pcIndex{}))), count)
		listPCRecords(index.records)
		builtPCIndex.Store(uintptr(unsafe.Pointer(index)))
	}
	return (*pcIndex)(unsafe.Pointer(builtPCIndex.Load())).records
}

// listPCRecords counts the records, and lists as many as there is room for.
func listPCRecords(into []uint32) (count int) {
	next, end := uintptr(unsafe.Pointer(&pcTableStart)), uintptr(unsafe.Pointer(&pcTableStop))
	for ; next < end; count++ {
		if count < len(into) {
			into[count] = uint32(next - uintptr(unsafe.Pointer(&pcTableStart)))
		}
		next += uintptr((*pcRecord)(unsafe.Pointer(next)).size)
	}
	return count
}

func findPCRecord(address uintptr) *pcRecord {
	for records := pcRecords(); len(records) > 0; {
		middle := len(records) / 2
		record := pcRecordAt(records[middle])
		switch {
		case address < record.entry():
			records = records[:middle]
		case address >= record.end():
			records = records[middle+1:]
		default:
			return record
		}
	}
	return nil
}

// codeSizeAt is for runtime/pprof.
func codeSizeAt(entry uintptr) uint32 {
	if record := findPCRecord(entry); record != nil {
		return record.codeSize
	}
	return 0
}

// A place is a line of a source function. With inlining, one address stands for several, each called by the next.
// The zero place is unknown.
type place struct {
	record *pcRecord
	scope  *pcScope
	line   int
	column uintptr // tells the calls of one line apart; 0 for most code
}

// A PC that programs see stands for one call in the source, whether that was inlined or not, and however many copies
// of it the optimizer has made. For a call that is made, it is an address just inside the first code of the call's place.
// A call that was inlined has no address, so its PC is one just inside the function, plus inlineStep times one more
// than the index of the callee's scope.
const inlineStep = 1 << 48

// pcInset is how far inside. Frames.Next subtracts 1 to be within the call, and then programs and FuncForPC may each
// do so again. It is also the size of arm64's instructions.
const pcInset = 4

func placeOf(pc uintptr) place {
	if pc < inlineStep {
		return innermostPlace(pc)
	}
	record, index := innermostPlace(pc%inlineStep).record, pc/inlineStep-1
	if record == nil || index >= uintptr(record.scopes) {
		return place{}
	}
	return place{record: record, scope: record.scope(uint16(index))}.caller()
}

func innermostPlace(address uintptr) place { return callPlaceAt(address).place }

//go:noinline
func findCallPlace(address uintptr) callPlace {
	record := findPCRecord(address)
	if record == nil {
		return callPlace{pc: address + 1}
	}
	row := record.rows()
	for row.end <= address {
		row.advance()
	}
	return callPlace{row.place, row.pcOfCall(address + 1)}
}

// pcOfInlining returns the PC of the call that has put this place into its caller.
func (p place) pcOfInlining() uintptr {
	index := (uintptr(unsafe.Pointer(p.scope)) - uintptr(unsafe.Pointer(p.record.scope(0)))) / unsafe.Sizeof(pcScope{})
	return p.record.entry() + pcInset + (index+1)*inlineStep
}

// pcOfCall returns the PC of the call that is made at this place and returns to an address.
func (p place) pcOfCall(returnAddress uintptr) uintptr {
	pc := returnAddress
	for row := p.record.rows(); row.start < returnAddress; row.advance() {
		if row.place != p || row.start == row.end {
			continue
		}
		if row.end-row.start >= pcInset {
			pc = row.start + pcInset
			break
		}
		// An indirect call can be shorter than the inset.
		pc = min(pc, row.end)
	}
	// A call that never returns may end its function. The address after it would then name the next function.
	return min(pc, p.record.end()-1)
}

// A pcRow is a stretch of code that has one place. The last of a function ends with the function.
type pcRow struct {
	place
	start, end uintptr

	rest       varintReader // at the next row, past its first number
	namesScope bool         // the next row does
}

// rows returns an empty row that comes before the first.
func (r *pcRecord) rows() pcRow {
	row := pcRow{place: place{record: r, scope: r.scope(0)}, start: r.entry()}
	row.rest.next = uintptr(unsafe.Pointer(r.scope(r.scopes)))
	row.findEnd()
	return row
}

func (row *pcRow) advance() {
	if row.start = row.end; row.start == row.record.end() {
		return
	}
	if row.namesScope {
		number := row.rest.read()
		row.scope, row.column = row.record.scope(uint16(number>>1)), 0
		if number&1 != 0 {
			row.column = row.rest.read()
		}
	}
	change := row.rest.read()
	row.line += int(change>>1) ^ -int(change&1)
	row.findEnd()
}

func (row *pcRow) findEnd() {
	// Padding reads as rows that change nothing.
	if row.rest.next+1 >= uintptr(unsafe.Pointer(row.record))+uintptr(row.record.size-row.record.mapSize) {
		row.end = row.record.end()
		return
	}
	step := row.rest.read()
	row.end, row.namesScope = row.start+step>>1, step&1 != 0
}

// A varintReader reads numbers of seven bits a byte, the lowest first. The top bit says that more follow.
type varintReader struct {
	next uintptr
}

func (r *varintReader) read() (value uintptr) {
	for shift := uint(0); ; shift += 7 {
		b := *(*byte)(unsafe.Pointer(r.next))
		r.next++
		value |= uintptr(b&0x7F) << shift
		if b < 0x80 {
			return value
		}
	}
}

func (p place) isKnown() bool   { return p.record != nil }
func (p place) isInlined() bool { return p.scope.caller != noCaller }

// caller returns the call that was inlined, or the unknown place if there is none.
func (p place) caller() place {
	if !p.isInlined() {
		return place{}
	}
	return place{record: p.record, scope: p.record.scope(p.scope.caller), line: int(p.scope.callLine)}
}

func (p place) function() string {
	return cString(p.record.source(p.scope.source).name.text())
}

func (p place) file() string {
	return cString(p.record.source(p.scope.source).file.text())
}

func (p place) isWrapper() bool {
	_, file := p.initials()
	return file == '<' && p.file() == "<autogenerated>"
}

// initials returns the first letters of the function and the file, which is quicker than finding their lengths.
func (p place) initials() (function, file byte) {
	source := p.record.source(p.scope.source)
	return *source.name.text(), *source.file.text()
}
