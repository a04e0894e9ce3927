//go:build ugoc_minimal

# Moves to the stack that prepareProcess returns, and runs the program there.
	.section .text._start,"ax",@progbits
	.weak _start		# The C library has its own.
	.type _start,@function
_start:
	xorl %ebp, %ebp
	movq %rsp, %rdi
	callq runtime.relocateImage
	movq %rsp, %rdi
	callq runtime.prepareProcess
	movq %rax, %rsp
	callq runtime.main
	.size _start, .-_start

# The C functions that LLVM calls to copy and fill memory, written for size.

	.section .text.memmove,"ax",@progbits
	.globl memmove
	.type memmove,@function
	.globl memcpy
	.type memcpy,@function
memmove:
memcpy:
	movq %rdi, %rax
	movq %rdi, %rcx
	subq %rsi, %rcx
	cmpq %rdx, %rcx
	jb 2f
	movq %rdx, %rcx
	rep movsb
	ret
1:	movq (%rsi,%rdx), %rcx	# The destination starts within the source, so go backwards.
	movq %rcx, (%rdi,%rdx)
2:	subq $8, %rdx
	jae 1b
	addq $8, %rdx
	jz 4f
3:	movb -1(%rsi,%rdx), %cl
	movb %cl, -1(%rdi,%rdx)
	decl %edx
	jnz 3b
4:	ret
	.size memmove, .-memmove

	.section .text.memset,"ax",@progbits
	.globl memset
	.type memset,@function
memset:
	movl %esi, %eax
	movq %rdi, %rsi
	movq %rdx, %rcx
	rep stosb
	movq %rsi, %rax
	ret
	.size memset, .-memset
