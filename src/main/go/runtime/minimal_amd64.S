//go:build ugoc_minimal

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
