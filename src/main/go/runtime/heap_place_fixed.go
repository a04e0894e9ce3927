//go:build !ugoc_minimal && !ugoc_movable

package runtime

const heapStart = fixedHeapStart

func placeHeap() {}
