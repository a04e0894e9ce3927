//go:build ugoc_minimal && !ugoc_none

# Moves to the stack that prepareProcess returns, and runs the program there.
	.section .text._start,"ax",@progbits
	.weak _start		# The C library has its own.
	.type _start,@function
_start:
	xorl %ebp, %ebp
.ifc const_movable,true
	movq %rsp, %rdi
	callq runtime.relocateImage
.endif
	movq %rsp, %rdi
	callq runtime.prepareProcess
	movq %rax, %rsp
	callq runtime.main
	.size _start, .-_start
