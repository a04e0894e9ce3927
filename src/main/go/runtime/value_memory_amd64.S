//go:build !ugoc_minimal

# The C functions that LLVM calls to copy and fill memory.
#
# A short block is covered by accesses from both ends that may overlap, and all loads come before the first store.
# If the block consists of aligned words, no access splits one, so the collector never sees half a pointer.

# Copies more than four vectors, in the direction that is safe. The loop moves two at a time to aligned addresses.
# What it leaves at both ends is loaded before it and stored after it.
.macro move_long move, width, v0, v1, v2, v3, v4
	movq %rdi, %rcx
	subq %rsi, %rcx
	cmpq %rdx, %rcx
	jb 8f
	\move (%rsi), \v2
	\move -2*\width(%rsi,%rdx), \v3
	\move -\width(%rsi,%rdx), \v4
	leaq -2*\width(%rdx), %r8
	movl %edi, %ecx
	negl %ecx
	andl $\width-1, %ecx
7:	\move (%rsi,%rcx), \v0
	\move \width(%rsi,%rcx), \v1
	\move \v0, (%rdi,%rcx)
	\move \v1, \width(%rdi,%rcx)
	addq $2*\width, %rcx
	cmpq %r8, %rcx
	jb 7b
	\move \v2, (%rdi)
	\move \v3, (%rdi,%r8)
	\move \v4, \width(%rdi,%r8)
	jmp 9f
8:	\move (%rsi), \v2
	\move \width(%rsi), \v3
	\move -\width(%rsi,%rdx), \v4
	leaq (%rdi,%rdx), %rcx
	andq $-\width, %rcx
	subq %rdi, %rcx
7:	\move -\width(%rsi,%rcx), \v0
	\move -2*\width(%rsi,%rcx), \v1
	\move \v0, -\width(%rdi,%rcx)
	\move \v1, -2*\width(%rdi,%rcx)
	subq $2*\width, %rcx
	cmpq $2*\width, %rcx
	ja 7b
	\move \v2, (%rdi)
	\move \v3, \width(%rdi)
	\move \v4, -\width(%rdi,%rdx)
9:
.endm

	.section .text.memmove,"ax",@progbits
	.p2align 4
	.globl memmove
	.type memmove,@function
	.globl memcpy
	.type memcpy,@function
memmove:
memcpy:
	movq %rdi, %rax
	cmpq $16, %rdx
	ja 3f
	cmpl $8, %edx
	jb 1f
	movq (%rsi), %rcx
	movq -8(%rsi,%rdx), %rsi
	movq %rcx, (%rdi)
	movq %rsi, -8(%rdi,%rdx)
	ret
1:	cmpl $4, %edx
	jb 2f
	movl (%rsi), %ecx
	movl -4(%rsi,%rdx), %esi
	movl %ecx, (%rdi)
	movl %esi, -4(%rdi,%rdx)
	ret
2:	testl %edx, %edx	# Up to three bytes: the first, the middle and the last.
	jz 0f
	movzbl (%rsi), %ecx
	movzbl -1(%rsi,%rdx), %r8d
	movl %edx, %r9d
	shrl %r9d
	movzbl (%rsi,%r9), %esi
	movb %cl, (%rdi)
	movb %sil, (%rdi,%r9)
	movb %r8b, -1(%rdi,%rdx)
0:	ret
3:	cmpq %rdi, %rsi	# Work in place often starts with such a copy. Its wide loads would wait for recent narrow stores.
	je 0b
	movups (%rsi), %xmm0
	movups -16(%rsi,%rdx), %xmm1
	cmpq $32, %rdx
	jbe 5f
	movups 16(%rsi), %xmm2
	movups -32(%rsi,%rdx), %xmm3
	cmpq $64, %rdx
	jbe 4f
	cmpq $128, %rdx
	ja 6f
	movups 32(%rsi), %xmm4
	movups 48(%rsi), %xmm5
	movups -48(%rsi,%rdx), %xmm6
	movups -64(%rsi,%rdx), %xmm7
	movups %xmm4, 32(%rdi)
	movups %xmm5, 48(%rdi)
	movups %xmm6, -48(%rdi,%rdx)
	movups %xmm7, -64(%rdi,%rdx)
4:	movups %xmm2, 16(%rdi)
	movups %xmm3, -32(%rdi,%rdx)
5:	movups %xmm0, (%rdi)
	movups %xmm1, -16(%rdi,%rdx)
	ret
6:	cmpb $0, runtime.hasAVX2(%rip)
	je 1f
	move_long vmovups, 32, %ymm0, %ymm1, %ymm2, %ymm3, %ymm4
	vzeroupper
	ret
1:	move_long movups, 16, %xmm0, %xmm1, %xmm2, %xmm3, %xmm4
	ret
	.size memmove, .-memmove

	.section .text.memset,"ax",@progbits
	.p2align 4
	.globl memset
	.type memset,@function
memset:
	movq %rdi, %rax
	movzbl %sil, %esi
	movabsq $0x0101010101010101, %rcx
	imulq %rcx, %rsi
	cmpq $16, %rdx
	ja 3f
	cmpl $8, %edx
	jb 1f
	movq %rsi, (%rdi)
	movq %rsi, -8(%rdi,%rdx)
	ret
1:	cmpl $4, %edx
	jb 2f
	movl %esi, (%rdi)
	movl %esi, -4(%rdi,%rdx)
	ret
2:	testl %edx, %edx
	jz 0f
	movb %sil, (%rdi)
	movb %sil, -1(%rdi,%rdx)
	shrl %edx
	movb %sil, (%rdi,%rdx)
0:	ret
3:	movq %rsi, %xmm0
	punpcklqdq %xmm0, %xmm0
	movups %xmm0, (%rdi)
	movups %xmm0, -16(%rdi,%rdx)
	cmpq $32, %rdx
	jbe 0b
	movups %xmm0, 16(%rdi)
	movups %xmm0, -32(%rdi,%rdx)
	cmpq $64, %rdx
	jbe 0b
	movups %xmm0, -48(%rdi,%rdx)	# The first 32 bytes and the last 64 are done after this.
	movups %xmm0, -64(%rdi,%rdx)
	leaq -64(%rdi,%rdx), %r8
	addq $32, %rdi
	andq $-32, %rdi
	cmpq $2048, %rdx
	jae 6f
	cmpq $256, %rdx
	jb 5f
	cmpb $0, runtime.hasAVX2(%rip)
	je 5f
	vinserti128 $1, %xmm0, %ymm0, %ymm0
4:	vmovaps %ymm0, (%rdi)
	vmovaps %ymm0, 32(%rdi)
	addq $64, %rdi
	cmpq %r8, %rdi
	jb 4b
	vzeroupper
	ret
5:	movaps %xmm0, (%rdi)
	movaps %xmm0, 16(%rdi)
	addq $32, %rdi
	cmpq %r8, %rdi
	jb 5b
	ret
6:	leaq 8(%r8), %rcx	# The string instruction writes whole cache lines without reading them first.
	subq %rdi, %rcx
	shrq $3, %rcx
	xchgq %rsi, %rax
	rep stosq
	movq %rsi, %rax
	ret
	.size memset, .-memset
