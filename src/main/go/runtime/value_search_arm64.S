// Comparing and searching bytes, 16 at a time. No load touches a page that holds none of the bytes.

	.section .text.memcmp,"ax",@progbits
	.p2align 2
	.globl memcmp
	.type memcmp,@function
	.globl bcmp
	.type bcmp,@function
memcmp:
bcmp:
	cmp x2, #16
	b.lo 2f
1:	ldp x3, x5, [x0]
	ldp x4, x6, [x1]
	cmp x3, x4
	b.ne 4f
	mov x3, x5
	mov x4, x6
	cmp x3, x4
	b.ne 4f
	add x0, x0, #16
	add x1, x1, #16
	sub x2, x2, #16
	cmp x2, #16
	b.hs 1b
2:	tbz x2, #3, 3f
	ldr x3, [x0], #8
	ldr x4, [x1], #8
	cmp x3, x4
	b.ne 4f
3:	tbz x2, #2, 5f
	ldr w3, [x0], #4
	ldr w4, [x1], #4
	cmp x3, x4
	b.ne 4f
5:	tbz x2, #1, 6f
	ldrh w3, [x0], #2
	ldrh w4, [x1], #2
	cmp x3, x4
	b.ne 4f
6:	tbz x2, #0, 7f
	ldrb w3, [x0]
	ldrb w4, [x1]
	sub w0, w3, w4
	ret
7:	mov w0, #0
	ret
4:	rev x3, x3	// Makes the first byte the most significant.
	rev x4, x4
	cmp x3, x4
	mov w0, #1
	cneg w0, w0, lo
	ret
	.size memcmp, .-memcmp

// Turns the 16 bytes of a comparison's result in v2 into 16 groups of four bits.
.macro matches into
	shrn v2.8b, v2.8h, #4
	fmov \into, d2
.endm

// Turns those groups into the index of the first match.
.macro first_match bits
	rbit \bits, \bits
	clz \bits, \bits
	lsr \bits, \bits, #2
.endm

// func findByte(data *byte, length int, wanted byte) int
	.section .text.runtime.findByte,"ax",@progbits
	.p2align 2
	.globl runtime.findByte
	.type runtime.findByte,@function
runtime.findByte:
	cbz x1, 3f
	dup v0.16b, w2
	and x4, x0, #15	// Aligned loads cannot cross into another page. The first one may start before the data.
	neg x3, x4
	ldr q2, [x0, x3]
	cmeq v2.16b, v2.16b, v0.16b
	matches x5
	lsl x4, x4, #2
	lsr x5, x5, x4
	cbz x5, 1f
	mov x3, #0
	b 2f
1:	add x3, x3, #16
	cmp x3, x1
	b.ge 3f
	ldr q2, [x0, x3]
	cmeq v2.16b, v2.16b, v0.16b
	matches x5
	cbz x5, 1b
2:	first_match x5
	add x0, x3, x5
	cmp x0, x1
	b.hs 3f
	ret
3:	mov x0, #-1
	ret
	.size runtime.findByte, .-runtime.findByte

// func findTriple(data *byte, starts int, wanted *byte, middle, last int) int
// Returns the least i below starts, which is at least 16, where the bytes at 0, middle and last are wanted's; or -1.
	.section .text.runtime.findTriple,"ax",@progbits
	.p2align 2
	.globl runtime.findTriple
	.type runtime.findTriple,@function
runtime.findTriple:
	ldrb w5, [x2]
	dup v0.16b, w5
	ldrb w5, [x2, x3]
	dup v1.16b, w5
	ldrb w5, [x2, x4]
	dup v4.16b, w5
	add x2, x0, x3
	add x4, x0, x4
	sub x1, x1, #16
	mov x3, #0
1:	ldr q2, [x0, x3]
	ldr q3, [x2, x3]
	ldr q5, [x4, x3]
	cmeq v2.16b, v2.16b, v0.16b
	cmeq v3.16b, v3.16b, v1.16b
	cmeq v5.16b, v5.16b, v4.16b
	and v2.16b, v2.16b, v3.16b
	and v2.16b, v2.16b, v5.16b
	matches x5
	cbnz x5, 2f
	cmp x3, x1
	b.eq 3f
	add x3, x3, #16
	cmp x3, x1
	csel x3, x3, x1, ls
	b 1b
2:	first_match x5
	add x0, x3, x5
	ret
3:	mov x0, #-1
	ret
	.size runtime.findTriple, .-runtime.findTriple
