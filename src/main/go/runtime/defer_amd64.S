# The registers of a deferFrame start at offset 24.

	.section .text.runtime.checkpoint,"ax",@progbits
	.p2align 4
	.globl runtime.checkpoint
	.type runtime.checkpoint,@function
runtime.checkpoint:
	popq %rcx
	movq %rsp, 24(%rdi)
	pushq %rcx
	movq %rcx, 32(%rdi)
	movq %rbp, 40(%rdi)
	movq %rbx, 48(%rdi)
	movq %r12, 56(%rdi)
	movq %r13, 64(%rdi)
	movq %r14, 72(%rdi)
	movq %r15, 80(%rdi)
	xorl %eax, %eax
	ret
	.size runtime.checkpoint, .-runtime.checkpoint

	.section .text.runtime.resumeAtCheckpoint,"ax",@progbits
	.p2align 4
	.globl runtime.resumeAtCheckpoint
	.type runtime.resumeAtCheckpoint,@function
runtime.resumeAtCheckpoint:
	movq 48(%rdi), %rbx
	movq 56(%rdi), %r12
	movq 64(%rdi), %r13
	movq 72(%rdi), %r14
	movq 80(%rdi), %r15
	movq 40(%rdi), %rbp
	movq 24(%rdi), %rsp
	movl $1, %eax
	jmpq *32(%rdi)
	.size runtime.resumeAtCheckpoint, .-runtime.resumeAtCheckpoint
