//go:build !ugoc_minimal

package runtime

import "unsafe"

// GODEBUG=gccheckmark=1 checks the write barrier. When marking is over, with the world still stopped, it goes over every
// root and every object that is to stay, and fails on a pointer to one that is not. That covers all that a new marking
// would reach, and names the store that was missed.
//
// A stack cannot be held to that, since a stale word in it may point to anything that was allocated later. It fails only
// if it has such a word and has also changed since it was last scanned.

// inspection makes a marker look at pointers and not mark them.
type inspection struct {
	kind        inspectionKind
	holder      uintptr // the address of what is being scanned
	digest      uintptr
	hasUnmarked bool
}

type inspectionKind uint8

const (
	notInspecting inspectionKind = iota
	inspectingTargets
	inspectingStack
)

//go:noinline
func (m *marker) inspect(word uintptr) {
	o := objectAt(word)
	isUnmarked := o.isAllocated() && !o.isKept()
	if m.inspection.kind == inspectingStack {
		// Others write numbers to a waiting stack, and those can look like the first address of the heap.
		if o.span >= heap.firstPage {
			m.inspection.digest = m.inspection.digest*0x9e3779b97f4a7c15 + word
		}
		m.inspection.hasUnmarked = m.inspection.hasUnmarked || isUnmarked
	} else if isUnmarked {
		print("runtime: ", unsafe.Pointer(m.inspection.holder), " points to ", unsafe.Pointer(word), ", an object of ", o.size(),
			" bytes that is not marked\n")
		throw("checkmark found unmarked object")
	}
}

// digestOf returns 0 for a stack that the system or C may write to.
func (m *marker) digestOf(gp *g) uintptr {
	if gp.state == stateInSyscall {
		return 0
	}
	m.followEdges()
	m.inspection = inspection{kind: inspectingStack, digest: 1}
	m.scanGoroutine(gp, false)
	m.followEdges()
	m.inspection.kind = notInspecting
	return m.inspection.digest
}

func verifyMarks() {
	m := getg().thread.ownMarker()
	for _, gp := range goroutines.all {
		if gp.state == stateFinished || gp.segment == &noStack || gp.scan.ranIn == everyRound {
			continue
		}
		isScanned := collector.young || gp.scan.scannedIn == collector.fullStarted.Load()
		digest := m.digestOf(gp)
		if !isScanned || digest != gp.scan.digest && digest != 0 && gp.scan.digest != 0 && m.inspection.hasUnmarked {
			print("runtime: the stack of goroutine ", gp.goid, " has changed since it was scanned\n")
			throw("checkmark found unscanned stack")
		}
	}
	m.inspection = inspection{kind: inspectingTargets}
	for _, root := range globals.sorted {
		m.inspection.holder = root.address
		m.scanRepeating(root.address, root.end(), root.mask, 0, uintptr(root.period), uintptr(root.period))
		m.followEdges()
	}
	for n := heap.firstPage; n < heap.usedPages; n++ {
		for a := *n.attachments(); a != nil; a = a.next {
			m.inspection.holder = a.address
			m.inspect(uintptr(unsafe.Pointer(a)))
			if a.kind == attachedFinalizer {
				m.verifyObject(objectAt(a.address))
			}
		}
		if n.page().form > formPointerFree {
			for o := (object{n, 0}); o.index < uintptr(n.span().objects); o.index++ {
				if o.isKept() && o.isAllocated() {
					m.verifyObject(o)
				}
			}
		}
	}
	m.inspection.kind = notInspecting
}

func (m *marker) verifyObject(o object) {
	m.inspection.holder = o.address()
	m.scanWithin(o, o.address(), o.address()+o.size())
	m.followEdges()
}
