//go:build !ugoc_minimal

// The system calls that start a thread or end a signal handler, and so have no Go frame to return to.

	.section .text._start,"ax",@progbits
	.p2align 2
	.weak _start		// The C library has its own.
	.type _start,@function
_start:
	adrp x28, runtime.firstThread
	add x28, x28, :lo12:runtime.firstThread
	mov x29, #0
.ifc const_movable,true
	mov x0, sp
	bl runtime.relocateImage
.endif
	mov x0, sp
	bl runtime.startProcess
	brk #1
	.size _start, .-_start

// cloneThread(flags, stackTop, id, local, scheduler)
	.section .text.runtime.cloneThread,"ax",@progbits
	.p2align 2
	.globl runtime.cloneThread
	.type runtime.cloneThread,@function
runtime.cloneThread:
	mov x9, x4
	mov x4, x2
	mov x8, #const_sysClone
	svc #0
	cbz x0, 1f
	ret
1:	mov x28, x9
	mov x29, #0
	bl runtime.runThread
	brk #1
	.size runtime.cloneThread, .-runtime.cloneThread

	.section ugoc_uninterrupted,"ax",@progbits
	.p2align 2
	.globl runtime.returnFromSignal
	.type runtime.returnFromSignal,@function
runtime.returnFromSignal:
	mov x8, #const_sysRtSigreturn
	svc #0
	brk #1
	.size runtime.returnFromSignal, .-runtime.returnFromSignal
