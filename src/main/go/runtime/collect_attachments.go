//go:build !ugoc_minimal

package runtime

import (
	"internal/runtime/atomic"
	"unsafe"
)

// attachment is something tied to an object that does not keep it alive: a finalizer, for example.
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
	attachedCleanup
	attachedWeakHandle
	attachedBubble
)

// attachments is a hash table by address.
var attachments struct {
	lock    mutex
	buckets []*attachment
	count   int
}

func attachmentBucket(address uintptr) **attachment {
	const goldenRatio = 0x9e3779b97f4a7c15
	return &attachments.buckets[address*goldenRatio>>32%uintptr(len(attachments.buckets))]
}

// findAttachment returns the link that points to an attachment, or nil. An id of 0 matches any. It needs the lock.
func findAttachment(address uintptr, kind attachmentKind, id uint64) **attachment {
	if attachments.count == 0 {
		return nil
	}
	for link := attachmentBucket(address); *link != nil; link = &(*link).next {
		if a := *link; a.address == address && a.kind == kind && (id == 0 || a.id == id) {
			return link
		}
	}
	return nil
}

// attach adds an attachment to an object and returns it. But unless it is a cleanup,
// of which there may be many, it returns the one of the same kind that is there already.
func attach(p unsafe.Pointer, a *attachment) *attachment {
	a.address = uintptr(p)
	lock(&attachments.lock)
	var existing **attachment
	if a.kind != attachedCleanup {
		existing = findAttachment(a.address, a.kind, 0)
	}
	if existing != nil {
		a = *existing
	} else {
		if attachments.count >= len(attachments.buckets) {
			rehashAttachments(2*attachments.count + 8)
		}
		insertAttachment(a)
		attachments.count++
	}
	unlock(&attachments.lock)
	KeepAlive(p)
	return a
}

func insertAttachment(a *attachment) {
	bucket := attachmentBucket(a.address)
	a.next, *bucket = *bucket, a
}

func rehashAttachments(size int) {
	old := attachments.buckets
	attachments.buckets = make([]*attachment, size)
	for _, a := range old {
		for a != nil {
			next := a.next
			insertAttachment(a)
			a = next
		}
	}
}

// attachmentOf returns nil if there is none.
func attachmentOf(p unsafe.Pointer, kind attachmentKind) (a *attachment) {
	lock(&attachments.lock)
	if link := findAttachment(uintptr(p), kind, 0); link != nil {
		a = *link
	}
	unlock(&attachments.lock)
	KeepAlive(p)
	return a
}

func detach(address uintptr, kind attachmentKind, id uint64) {
	lock(&attachments.lock)
	if link := findAttachment(address, kind, id); link != nil {
		*link = (*link).next
		attachments.count--
	}
	unlock(&attachments.lock)
}

// settleAttachments follows marking, and deals with the attachments of objects that were not reached.
func (m *marker) settleAttachments() {
	if attachments.count == 0 {
		return
	}
	// A finalizer may use whatever its object points to. That also delays the finalizers of those objects.
	m.beginPhase()
	for _, a := range attachments.buckets {
		for ; a != nil; a = a.next {
			if a.kind == attachedFinalizer && isDying(a.address) {
				m.pushObject(objectAt(a.address))
			}
		}
	}
	m.finishPhase()

	// Weak pointers are cleared before a finalizer revives their object. Cleanups wait until it is gone for good.
	finalizable := detachDying(attachedFinalizer)
	for a := detachDying(attachedWeakHandle); a != nil; a = a.next {
		a.handle.address.Store(0)
	}
	for a := finalizable; a != nil; a = a.next {
		o := objectAt(a.address)
		*o.span.bits(heap.markTable).word(o.index) |= 1 << (o.index % 64)
		a.object = unsafe.Pointer(a.address)
	}
	finalizers.add(finalizable)
	cleanups.add(detachDying(attachedCleanup))
	detachDying(attachedBubble)
}

func isDying(address uintptr) bool {
	return isInHeap(address) && !objectAt(address).isMarked()
}

// detachDying removes the attachments of a kind from unmarked objects, and returns them as a list.
func detachDying(kind attachmentKind) (list *attachment) {
	for i := range attachments.buckets {
		for link := &attachments.buckets[i]; *link != nil; {
			a := *link
			if a.kind != kind || !isDying(a.address) {
				link = &a.next
				continue
			}
			*link, a.next, list = a.next, list, a
			attachments.count--
		}
	}
	return list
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

// makeStrong needs no lock: as soon as the address is in a register, the collector takes it for a pointer.
//
//go:linkname makeStrong weak.runtime_makeStrongFromWeak
func makeStrong(handle *weakHandle) unsafe.Pointer {
	return unsafe.Pointer(handle.address.Load())
}
