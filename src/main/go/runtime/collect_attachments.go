//go:build !ugoc_minimal

package runtime

import (
	"internal/runtime/atomic"
	"unsafe"
)

// attachment is something tied to an object that does not keep it alive: a finalizer, for example.
//
// Each page has a list of those whose addresses lie in it, the highest first. The lists are roots, and so is whatever an
// object with a finalizer points to. A round scans the pages whose lists have changed, and sweeping settles the rest.
type attachment struct {
	next    *attachment
	address uintptr // in the object, and not a pointer for the collector
	kind    attachmentKind
	id      uint64 // of a cleanup or a bubble

	run    func(unsafe.Pointer) // a finalizer or a cleanup
	object unsafe.Pointer       // for a finalizer that is due
	handle *weakHandle
}

type attachmentKind uint8

const (
	attachedFinalizer attachmentKind = iota
	attachedWeakHandle
	attachedBubble
	attachedCleanup
)

// attachments has the lock for all lists, and for attachedPages and changedPages.
var attachments struct {
	lock    mutex
	count   int
	outside [1021]*attachment // a hash table for globals and objects of size 0, which never die
}

func attachmentsAt(address uintptr) **attachment {
	if !isInHeap(address) {
		return &attachments.outside[address%uintptr(len(attachments.outside))]
	}
	return pageOf(address).attachments()
}

func (n pageNumber) attachments() **attachment {
	return (**attachment)(unsafe.Pointer(attachmentTable.address() + uintptr(n)*wordSize))
}

// noteChangedList stands for the write barrier, which does not cover the table.
func noteChangedList(address uintptr) {
	if isInHeap(address) {
		n := pageOf(address)
		attachedPages.put(n, *n.attachments() != nil)
		changedPages.put(n, true)
	}
}

// findAttachment returns the link that points to an attachment, or else the one where it belongs. An id of 0 matches any.
func findAttachment(address uintptr, kind attachmentKind, id uint64) (link **attachment, found bool) {
	link = attachmentsAt(address)
	for ; *link != nil && (*link).address >= address; link = &(*link).next {
		// Those of one address go by kind and then by falling id, so nothing has to pass a long row of cleanups.
		if a := *link; a.address == address && (a.kind > kind || a.kind == kind && (id == 0 || id >= a.id)) {
			return link, a.kind == kind && (id == 0 || id == a.id)
		}
	}
	return link, false
}

// attach adds an attachment to an object and returns it. But unless it is a cleanup,
// of which there may be many, it returns the one of the same kind that is there already.
func attach(p unsafe.Pointer, a *attachment) *attachment {
	a.address = uintptr(p)
	var id uint64
	if a.kind == attachedCleanup {
		id = a.id
	}
	lock(&attachments.lock)
	if link, found := findAttachment(a.address, a.kind, id); found {
		a = *link
	} else {
		a.next, *link = *link, a
		attachments.count++
		noteChangedList(a.address)
	}
	unlock(&attachments.lock)
	KeepAlive(p)
	return a
}

// attachmentOf returns nil if there is none.
func attachmentOf(p unsafe.Pointer, kind attachmentKind) (a *attachment) {
	lock(&attachments.lock)
	if link, found := findAttachment(uintptr(p), kind, 0); found {
		a = *link
	}
	unlock(&attachments.lock)
	KeepAlive(p)
	return a
}

func detach(address uintptr, kind attachmentKind, id uint64) {
	lock(&attachments.lock)
	if link, found := findAttachment(address, kind, id); found {
		*link = (*link).next
		attachments.count--
		noteChangedList(address)
	}
	unlock(&attachments.lock)
}

// scanAttachments keeps what a finalizer may use. That also delays the finalizers of those objects.
func (m *marker) scanAttachments(n pageNumber) {
	lock(&attachments.lock)
	changedPages.put(n, false)
	for a := *n.attachments(); a != nil; a = a.next {
		m.mark(uintptr(unsafe.Pointer(a))) // Tracing would find it too, but one at a time.
		if o := objectAt(a.address); a.kind == attachedFinalizer && !o.isKept() {
			m.pushObject(o)
		}
		m.credit--
	}
	unlock(&attachments.lock)
}

// settleAttachments deals with the attachments of a span's objects that marking has not reached. Weak pointers are
// cleared before a finalizer revives their object. Cleanups wait until it is gone for good.
func settleAttachments(first, end pageNumber) {
	lock(&attachments.lock)
	var finalizable *attachment
	mayHaveDead := detachDying(first, end, true, func(a *attachment) {
		if a.kind == attachedWeakHandle {
			a.handle.address.Store(0)
		} else {
			finalizable, a.next = a, finalizable
		}
	})
	for finalizable != nil {
		a := finalizable
		finalizable = a.next
		o := objectAt(a.address)
		*o.span.bits(markTable).word(o.index) |= 1 << (o.index % 64)
		a.object = unsafe.Pointer(a.address)
		finalizers.add(a)
	}
	if mayHaveDead {
		detachDying(first, end, false, func(a *attachment) {
			if a.kind == attachedCleanup {
				cleanups.add(a)
			}
		})
	}
	unlock(&attachments.lock)
}

// detachDying takes either the finalizers and weak handles of dying objects off their lists, or the other attachments.
// It reports whether it has passed any over.
func detachDying(first, end pageNumber, early bool, settle func(*attachment)) (passedOver bool) {
	for n := attachedPages.find(first, end, true); n < end; n = attachedPages.find(n+1, end, true) {
		for link := n.attachments(); *link != nil; {
			a := *link
			isDying := !objectAt(a.address).isKept()
			if isDying && early == (a.kind == attachedFinalizer || a.kind == attachedWeakHandle) {
				*link = a.next
				attachments.count--
				settle(a)
				continue
			}
			passedOver = passedOver || isDying
			link = &a.next
		}
		attachedPages.put(n, *n.attachments() != nil)
	}
	return passedOver
}

// weakHandle is what the weak pointers to one address share.
type weakHandle struct {
	address atomic.Uintptr // 0 once the object is gone
}

//go:linkname makeWeak weak.runtime_registerWeakPointer
func makeWeak(p unsafe.Pointer) *weakHandle {
	a := attachmentOf(p, attachedWeakHandle)
	if a == nil {
		handle := new(weakHandle)
		handle.address.Store(uintptr(p))
		a = attach(p, &attachment{kind: attachedWeakHandle, handle: handle})
	}
	return a.handle
}

// makeStrong may revive an object for as long as marking goes on, which will scan the goroutine once more.
//
//go:linkname makeStrong weak.runtime_makeStrongFromWeak
//go:noinline
func makeStrong(handle *weakHandle) unsafe.Pointer {
	gp := acquirem()
	if collector.phase.Load() == phaseSweeping {
		lock(&heap.lock)
		if address := handle.address.Load(); isInHeap(address) {
			if o := objectAt(address); unsweptPages.has(o.span) && !o.isKept() {
				handle.address.Store(0)
			}
		}
		unlock(&heap.lock)
	}
	p := *(*unsafe.Pointer)(unsafe.Pointer(&handle.address))
	releasem(gp)
	return p
}
