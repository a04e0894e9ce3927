// The inner loops of AES, GHASH, SHA-256 and CRC-32, for processors that have instructions for them.
// The overlay declares these functions and explains their arguments. Every count is at least 1.

	.arch_extension aes
	.arch_extension sha2

// Loads the round key at x5, and steps on. The library keeps it as four big-endian words.
.macro next_round_key into
	ld1 {\into\().16b}, [x5], #16
	rev32 \into\().16b, \into\().16b
.endm

// Passes one block for each of the lanes through all rounds. The lanes hide each other's latency.
.macro aes_lanes round, mix, lanes:vararg
	mov x5, x0
	.irp lane, \lanes
	ld1 {\lane}, [x3], #16
	.endr
	next_round_key v16
5:	.irp lane, \lanes
	\round \lane, v16.16b
	\mix \lane, \lane
	.endr
	next_round_key v16
	cmp x5, x1
	b.lo 5b
	next_round_key v17
	.irp lane, \lanes
	\round \lane, v16.16b
	eor \lane, \lane, v17.16b
	st1 {\lane}, [x2], #16
	.endr
.endm

.macro aes_blocks round, mix
	add x1, x0, x1, lsl #4	// The address of the last key.
1:	cmp x4, #8
	b.lo 2f
	aes_lanes \round, \mix, v0.16b, v1.16b, v2.16b, v3.16b, v4.16b, v5.16b, v6.16b, v7.16b
	subs x4, x4, #8
	b.ne 1b
	ret
2:	aes_lanes \round, \mix, v0.16b
	subs x4, x4, #1
	b.ne 2b
	ret
.endm

// func encryptAES(keys *[60]uint32, rounds int, to, from *byte, blocks int)
	.section .text.runtime.encryptAES,"ax",@progbits
	.p2align 2
	.globl runtime.encryptAES
	.type runtime.encryptAES,@function
runtime.encryptAES:
	aes_blocks aese, aesmc
	.size runtime.encryptAES, .-runtime.encryptAES

	.section .text.runtime.decryptAES,"ax",@progbits
	.p2align 2
	.globl runtime.decryptAES
	.type runtime.decryptAES,@function
runtime.decryptAES:
	aes_blocks aesd, aesimc
	.size runtime.decryptAES, .-runtime.decryptAES

// func substituteAES(word uint32) uint32. With four equal columns and no key, a round only substitutes.
	.section .text.runtime.substituteAES,"ax",@progbits
	.p2align 2
	.globl runtime.substituteAES
	.type runtime.substituteAES,@function
runtime.substituteAES:
	dup v0.4s, w0
	movi v1.16b, #0
	aese v0.16b, v1.16b
	fmov w0, s0
	ret
	.size runtime.substituteAES, .-runtime.substituteAES

// func absorbGHASH(state, key *[2]uint64, data *byte, blocks int)
	.section .text.runtime.absorbGHASH,"ax",@progbits
	.p2align 2
	.globl runtime.absorbGHASH
	.type runtime.absorbGHASH,@function
runtime.absorbGHASH:
	ldr q0, [x0]
	ldr q1, [x1]
	ext v6.16b, v1.16b, v1.16b, #8
	mov x4, #0xC200000000000000
	fmov d2, x4
1:	ldr q3, [x2], #16
	rev64 v3.16b, v3.16b
	ext v3.16b, v3.16b, v3.16b, #8
	eor v0.16b, v0.16b, v3.16b
	pmull v3.1q, v0.1d, v1.1d	// Four partial products make one of 256 bits.
	pmull v4.1q, v0.1d, v6.1d
	pmull2 v5.1q, v0.2d, v6.2d
	pmull2 v0.1q, v0.2d, v1.2d
	eor v4.16b, v4.16b, v5.16b
	ext v5.16b, v3.16b, v3.16b, #8	// Two Montgomery steps each cancel its lowest word.
	pmull v3.1q, v3.1d, v2.1d
	eor v4.16b, v4.16b, v5.16b
	eor v3.16b, v3.16b, v4.16b
	ext v5.16b, v3.16b, v3.16b, #8
	pmull v3.1q, v3.1d, v2.1d
	eor v0.16b, v0.16b, v5.16b
	eor v0.16b, v0.16b, v3.16b
	subs x3, x3, #1
	b.ne 1b
	str q0, [x0]
	ret
	.size runtime.absorbGHASH, .-runtime.absorbGHASH

// Does four rounds with the message words in w0, and replaces those by the ones for 16 rounds later.
.macro sha256_rounds round, w0, w1, w2, w3
	ldr q2, [x1, #4*(\round)]
	add v2.4s, v2.4s, \w0\().4s
	mov v3.16b, v0.16b
	sha256h q0, q1, v2.4s
	sha256h2 q1, q3, v2.4s
	.if (\round) < 48
	sha256su0 \w0\().4s, \w1\().4s
	sha256su1 \w0\().4s, \w2\().4s, \w3\().4s
	.endif
.endm

// func absorbSHA256(state *[8]uint32, constants *[64]uint32, data *byte, blocks int)
	.section .text.runtime.absorbSHA256,"ax",@progbits
	.p2align 2
	.globl runtime.absorbSHA256
	.type runtime.absorbSHA256,@function
runtime.absorbSHA256:
	ldp q0, q1, [x0]
1:	mov v16.16b, v0.16b
	mov v17.16b, v1.16b
	.irp n, 4, 5, 6, 7
	ldr q\n, [x2], #16
	rev32 v\n\().16b, v\n\().16b
	.endr
	.irp round, 0, 16, 32, 48
	sha256_rounds \round, v4, v5, v6, v7
	sha256_rounds \round+4, v5, v6, v7, v4
	sha256_rounds \round+8, v6, v7, v4, v5
	sha256_rounds \round+12, v7, v4, v5, v6
	.endr
	add v0.4s, v0.4s, v16.4s
	add v1.4s, v1.4s, v17.4s
	subs x3, x3, #1
	b.ne 1b
	stp q0, q1, [x0]
	ret
	.size runtime.absorbSHA256, .-runtime.absorbSHA256

// func foldCRC(remainder *[64]byte, factors *[2]uint64, data *byte, blocks int)
	.section .text.runtime.foldCRC,"ax",@progbits
	.p2align 2
	.globl runtime.foldCRC
	.type runtime.foldCRC,@function
runtime.foldCRC:
	ldr q4, [x1]
	ld1 {v0.16b-v3.16b}, [x0]
1:	.irp n, 0, 1, 2, 3
	ldr q6, [x2], #16
	pmull2 v5.1q, v\n\().2d, v4.2d
	pmull v\n\().1q, v\n\().1d, v4.1d
	eor v\n\().16b, v\n\().16b, v6.16b
	eor v\n\().16b, v\n\().16b, v5.16b
	.endr
	subs x3, x3, #1
	b.ne 1b
	st1 {v0.16b-v3.16b}, [x0]
	ret
	.size runtime.foldCRC, .-runtime.foldCRC
