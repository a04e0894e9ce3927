//go:build ugoc_none

//ugoc:rename init raiseLimitOnFiles

// Only what a program calls itself may need a system, so nothing asks about limits at the start.
package syscall

// Making the tree's map at the start would keep these two in every program.
var mapper = &mmapper{mmap: mmap, munmap: munmap}
