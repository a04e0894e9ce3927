//go:build !ugoc_minimal

// The C functions that LLVM calls to copy and fill memory.
//
// A short block is covered by accesses from both ends that may overlap, and all loads come before the first store.
// If the block consists of aligned words, no access splits one, so the collector never sees half a pointer.

	.section .text.memmove,"ax",@progbits
	.p2align 2
	.globl memmove
	.type memmove,@function
	.globl memcpy
	.type memcpy,@function
memmove:
memcpy:
	add x3, x1, x2	// The ends of the source and of the destination.
	add x4, x0, x2
	cmp x2, #16
	b.hi 3f
	cmp x2, #8
	b.lo 1f
	ldr x5, [x1]
	ldur x6, [x3, #-8]
	str x5, [x0]
	stur x6, [x4, #-8]
	ret
1:	tbz x2, #2, 2f
	ldr w5, [x1]
	ldur w6, [x3, #-4]
	str w5, [x0]
	stur w6, [x4, #-4]
	ret
2:	cbz x2, 0f	// Up to three bytes: the first, the middle and the last.
	lsr x2, x2, #1
	ldrb w5, [x1]
	ldrb w6, [x1, x2]
	ldurb w7, [x3, #-1]
	strb w5, [x0]
	strb w6, [x0, x2]
	sturb w7, [x4, #-1]
0:	ret
3:	cmp x0, x1	// Work in place often starts with such a copy.
	b.eq 0b
	cmp x2, #32
	b.hi 4f
	ldr q0, [x1]
	ldur q1, [x3, #-16]
	str q0, [x0]
	stur q1, [x4, #-16]
	ret
4:	ldp q0, q1, [x1]	// Both ends are stored last. A loop copies what is between, in the direction that is safe.
	ldp q2, q3, [x3, #-32]
	subs x2, x2, #64
	b.ls 7f
	sub x5, x0, x1
	sub x6, x3, x1
	cmp x5, x6
	b.lo 6f
	mov x5, x0
5:	ldp q4, q5, [x1, #32]!
	stp q4, q5, [x5, #32]!
	subs x2, x2, #32
	b.hi 5b
	b 7f
6:	sub x3, x3, #32
	sub x5, x4, #32
8:	ldp q4, q5, [x3, #-32]!
	stp q4, q5, [x5, #-32]!
	subs x2, x2, #32
	b.hi 8b
7:	stp q0, q1, [x0]
	stp q2, q3, [x4, #-32]
	ret
	.size memmove, .-memmove

	.section .text.memset,"ax",@progbits
	.p2align 2
	.globl memset
	.type memset,@function
memset:
	dup v0.16b, w1
	add x4, x0, x2
	cmp x2, #16
	b.hi 3f
	cmp x2, #8
	b.lo 1f
	str d0, [x0]
	stur d0, [x4, #-8]
	ret
1:	tbz x2, #2, 2f
	str s0, [x0]
	stur s0, [x4, #-4]
	ret
2:	cbz x2, 0f
	lsr x2, x2, #1
	strb w1, [x0]
	strb w1, [x0, x2]
	sturb w1, [x4, #-1]
0:	ret
3:	str q0, [x0]
	stur q0, [x4, #-16]
	cmp x2, #32
	b.ls 0b
	stp q0, q0, [x4, #-32]!
	add x3, x0, #16
	and x3, x3, #-16
	b 5f
4:	stp q0, q0, [x3], #32
5:	cmp x3, x4
	b.lo 4b
	ret
	.size memset, .-memset
