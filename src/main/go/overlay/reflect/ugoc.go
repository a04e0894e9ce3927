//ugoc:rename rtype.ptrTo findPointerType

package reflect

import (
	"internal/abi"
	"internal/goarch"
	"internal/race"
	"internal/unsafeheader"
	"sync/atomic"
	"unsafe"
)

// newAbiDesc places the values of a call by ugoc's convention, which has fewer registers for results than for
// arguments and no spill area. See docs/abi.md.
func newAbiDesc(signature *funcType, receiver *abi.Type) abiDesc {
	layout := abiDesc{stackPtrs: new(bitVector)}
	if receiver != nil {
		// A receiver is always an interface's data word.
		layout.place(&layout.call, []*abi.Type{abi.TypeFor[unsafe.Pointer]()})
	}
	layout.place(&layout.call, signature.InSlice())
	layout.stackCallArgsSize = layout.call.stackBytes
	layout.retOffset = align(layout.call.stackBytes, goarch.PtrSize)

	// An abiSeq knows only the arguments' limits. So start it as if the surplus registers were taken, and renumber.
	surplusInts := max(intArgRegs-abi.IntResultRegs, 0)
	surplusFloats := max(floatArgRegs-abi.FloatResultRegs, 0)
	results := &layout.ret
	*results = abiSeq{stackBytes: layout.retOffset, iregs: surplusInts, fregs: surplusFloats}
	layout.place(results, signature.OutSlice())
	results.stackBytes -= layout.retOffset
	for i := range results.steps {
		results.steps[i].ireg -= surplusInts
		results.steps[i].freg -= surplusFloats
	}

	layout.inRegPtrs, layout.outRegPtrs = pointerRegisters(&layout.call), pointerRegisters(results)
	return layout
}

// place assigns values to registers or to the block, and notes where the block has pointers.
func (layout *abiDesc) place(values *abiSeq, types []*abi.Type) {
	for _, t := range types {
		if inBlock := values.addArg(t); inBlock != nil {
			addTypeBits(layout.stackPtrs, inBlock.stkOff, t)
		}
	}
}

func pointerRegisters(values *abiSeq) (pointers abi.IntArgRegBitmap) {
	for _, step := range values.steps {
		if step.kind == abiStepPointer {
			pointers.Set(step.ireg)
		}
	}
	return pointers
}

// The runtime's assembly defines makeFuncStub and methodValueCall. They save the argument registers and call the
// two functions below, which pass on the right to recover a panic as any wrapper does.

//go:linkname forwardRecover runtime.forwardRecover
func forwardRecover(self, callee uintptr)

//go:linkname enterMadeFunc
func enterMadeFunc(made *makeFuncImpl, block unsafe.Pointer, registers *abi.RegArgs) {
	if made.fn != nil {
		forwardRecover(made.makeFuncCtxt.fn, abi.FuncPCABIInternal(made.fn))
	}
	moveMakeFuncArgPtrs(&made.makeFuncCtxt, registers)
	var returned bool
	callReflect(made, block, &returned, registers)
}

//go:linkname enterMethodValue
func enterMethodValue(bound *methodValue, block unsafe.Pointer, registers *abi.RegArgs) {
	_, _, method := methodReceiver("call", bound.rcvr, bound.method)
	forwardRecover(bound.fn, *(*uintptr)(method))
	moveMakeFuncArgPtrs(&bound.makeFuncCtxt, registers)
	var returned bool
	callMethod(bound, block, &returned, registers)
}

// typedslicecopy serves Copy. The library declares that nothing escapes through it, but the elements do.
func typedslicecopy(element *abi.Type, to, from unsafeheader.Slice) int {
	contentEscapes(from.Data)
	count := min(to.Len, from.Len)
	if race.Enabled {
		race.ReadRange(from.Data, count*int(element.Size()))
		race.WriteRange(to.Data, count*int(element.Size()))
	}
	memmove(to.Data, from.Data, uintptr(count)*element.Size())
	return count
}

// knownPointerTypes is indexed by the hash of the type that is pointed to. The first to come keeps its place, so that
// processors do not go on writing to what they share.
var knownPointerTypes [1024]atomic.Pointer[ptrType]

// ptrTo spares NewAt and Value.Addr, which encoders call for every field, the search of a sync.Map.
func (t *rtype) ptrTo() *abi.Type {
	if t.t.PtrToThis != 0 {
		return t.typeOff(t.t.PtrToThis)
	}
	place := &knownPointerTypes[t.t.Hash%uint32(len(knownPointerTypes))]
	known := place.Load()
	if known != nil && known.Elem == &t.t {
		return &known.Type
	}
	found := t.findPointerType()
	if known == nil {
		place.Store((*ptrType)(unsafe.Pointer(found)))
	}
	return found
}
