//go:build ugoc_minimal

// The C functions that LLVM calls to copy and fill memory, written for size.

	.section .text.memmove,"ax",@progbits
	.p2align 2
	.globl memmove
	.type memmove,@function
	.globl memcpy
	.type memcpy,@function
memmove:
memcpy:
	sub x3, x0, x1
	cmp x3, x2
	b.lo 5f
	mov x4, x0
	b 2f
1:	ldr x3, [x1], #8
	str x3, [x4], #8
2:	subs x2, x2, #8
	b.hs 1b
	adds x2, x2, #8
	b.eq 6f
3:	ldrb w3, [x1], #1
	strb w3, [x4], #1
	subs x2, x2, #1
	b.ne 3b
	ret
4:	ldrb w3, [x1, x2]	// The destination starts within the source, so go backwards.
	strb w3, [x0, x2]
5:	subs x2, x2, #1
	b.hs 4b
6:	ret
	.size memmove, .-memmove

	.section .text.memset,"ax",@progbits
	.p2align 2
	.globl memset
	.type memset,@function
memset:
	b 2f
1:	strb w1, [x0, x2]
2:	subs x2, x2, #1
	b.hs 1b
	ret
	.size memset, .-memset
