//go:build !ugoc_minimal

package runtime

import (
	"internal/profilerecord"
	"unsafe"
)

// The profiles that list what exists: goroutines and threads.

// goroutineRecords starts with the calling goroutine, from the caller of the function whose frame pointer is fp.
func goroutineRecords(fp uintptr) (records []profilerecord.StackRecord, labels []unsafe.Pointer) {
	// The world stands still only while addresses are copied. Each stack ends with a 0.
	const usualDepth = 16
	addresses := make([]uintptr, 0, NumGoroutine()*usualDepth+maxAddresses)
	labels = make([]unsafe.Pointer, 0, NumGoroutine()+1)
	var room [maxAddresses]uintptr
	add := func(gp *g, pc, fp uintptr) {
		if room[0] = pc; pc != 0 {
			addresses = append(addresses, room[:1+listAddresses(fp, room[1:])]...)
		}
		addresses, labels = append(addresses, 0), append(labels, gp.labels)
	}
	pc, callerFP := readFrame(fp)
	add(getg(), pc, callerFP)
	withWorldStopped(func() {
		for _, gp := range goroutines.all {
			if gp.isAnotherOfProgram() {
				pc, fp := gp.whereStopped()
				add(gp, pc, fp)
			}
		}
	})

	records = make([]profilerecord.StackRecord, len(labels))
	reader := newStackReader(fromEntryOfRuntime)
	for i := range records {
		stack := untilZero(addresses)
		addresses = addresses[len(stack)+1:]
		// One that has not started may have only the wrapper of its go statement, which is better than no frame.
		if records[i].Stack = reader.pcsOf(stack); len(records[i].Stack) == 0 {
			records[i].Stack = stack[:len(stack):len(stack)]
		}
	}
	return records, labels
}

// fromEntryOfRuntime starts with the function of the runtime that the program has called, which says what it waits for.
func fromEntryOfRuntime(frames []sourceFrame) []sourceFrame {
	if inRuntime := countLeading(frames, "runtime."); 0 < inRuntime && inRuntime < len(frames) {
		return framesFrom(frames, inRuntime-1)
	}
	return framesFrom(frames, 0)
}

var threadCreators stackTable

//ugoc:section ugoc_thread_recorder
//go:noinline
//go:nosplit
func startThreadRecorder() {
	hooks.thread = recordThread
}

func recordThread(t *thread, event threadEvent) {
	if event == threadWanted {
		t.record.creator = threadCreators.entryOfCaller(0)
	} else {
		t.matchCPUTimer(event == threadStarts)
	}
}

// threadRecords gives the first thread, and those that C has started, empty stacks.
func threadRecords() (records []profilerecord.StackRecord) {
	startThreadRecorder()
	creators := make([]*stackEntry, 0, countThreads()) // Nothing may be allocated under the lock.
	lock(&threads.lock)
	for t := threads.all; t != nil && len(creators) < cap(creators); t = t.nextThread {
		creators = append(creators, t.record.creator)
	}
	unlock(&threads.lock)

	records = make([]profilerecord.StackRecord, len(creators))
	reader := newStackReader(func(frames []sourceFrame) []sourceFrame {
		return framesFrom(frames, countLeading(frames, "runtime.recordThread", "runtime.(*thread).note"))
	})
	for i, creator := range creators {
		if creator != nil {
			records[i].Stack = reader.pcsOf(creator.addresses())
		}
	}
	return records
}
