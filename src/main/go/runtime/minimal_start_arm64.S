//go:build ugoc_minimal && !ugoc_none

// Moves to the stack that prepareProcess returns, and runs the program there.
	.section .text._start,"ax",@progbits
	.p2align 2
	.weak _start		// The C library has its own.
	.type _start,@function
_start:
	mov x29, #0
.ifc const_movable,true
	mov x0, sp
	bl runtime.relocateImage
.endif
	mov x0, sp
	bl runtime.prepareProcess
	mov sp, x0
	bl runtime.main
	.size _start, .-_start
