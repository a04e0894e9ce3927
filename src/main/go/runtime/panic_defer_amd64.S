# Saving the preserved registers in a deferFrame, and going back to them after a recovery.

	.section .text.runtime.checkpoint,"ax",@progbits
	.p2align 4
	.globl runtime.checkpoint
	.type runtime.checkpoint,@function
runtime.checkpoint:
	popq %rcx
	movq %rsp, deferFrame_stackPointer(%rdi)
	pushq %rcx
	movq %rcx, deferFrame_registers(%rdi)
	movq %rbp, deferFrame_registers+8(%rdi)
	movq %rbx, deferFrame_registers+16(%rdi)
	movq %r12, deferFrame_registers+24(%rdi)
	movq %r13, deferFrame_registers+32(%rdi)
	movq %r14, deferFrame_registers+40(%rdi)
	movq %r15, deferFrame_registers+48(%rdi)
	xorl %eax, %eax
	ret
	.size runtime.checkpoint, .-runtime.checkpoint

	.section .text.runtime.resumeAtCheckpoint,"ax",@progbits
	.p2align 4
	.globl runtime.resumeAtCheckpoint
	.type runtime.resumeAtCheckpoint,@function
runtime.resumeAtCheckpoint:
	movq deferFrame_registers+16(%rdi), %rbx
	movq deferFrame_registers+24(%rdi), %r12
	movq deferFrame_registers+32(%rdi), %r13
	movq deferFrame_registers+40(%rdi), %r14
	movq deferFrame_registers+48(%rdi), %r15
	movq deferFrame_registers+8(%rdi), %rbp
	movq deferFrame_stackPointer(%rdi), %rsp
	movl $1, %eax
	jmpq *deferFrame_registers(%rdi)
	.size runtime.resumeAtCheckpoint, .-runtime.resumeAtCheckpoint
