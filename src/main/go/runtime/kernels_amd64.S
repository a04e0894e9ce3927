# The inner loops of AES, GHASH, SHA-1, SHA-256 and CRC-32, for processors that have instructions for them.
# The overlay declares these functions and explains their arguments. Every count is at least 1.

	.section .rodata.runtime.byteOrders,"a",@progbits
	.p2align 4
.LswapWords:
	.byte 3, 2, 1, 0, 7, 6, 5, 4, 11, 10, 9, 8, 15, 14, 13, 12
.LswapVector:
	.byte 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0
.LoneAndTwo:
	.long 0, 0, 0, 1, 0, 0, 0, 2

# Loads the round key at r9 into xmm8, and steps on. The library keeps it as four big-endian words.
.macro next_round_key
	movups (%r9), %xmm8
	pshufb .LswapWords(%rip), %xmm8
	addq $16, %r9
.endm

# Passes one block for each of the lanes through all rounds. The lanes hide each other's latency.
.macro aes_lanes round, last_round, lanes:vararg
	movq %rdi, %r9
	next_round_key
	.irp n, \lanes
	movups 16*\n(%rcx), %xmm\n
	pxor %xmm8, %xmm\n
	.endr
	next_round_key
5:	.irp n, \lanes
	\round %xmm8, %xmm\n
	.endr
	next_round_key
	cmpq %rsi, %r9
	jbe 5b
	.irp n, \lanes
	\last_round %xmm8, %xmm\n
	movups %xmm\n, 16*\n(%rdx)
	.endr
.endm

.macro aes_blocks round, last_round
	shlq $4, %rsi
	addq %rdi, %rsi	# The address of the last key.
1:	cmpq $8, %r8
	jb 2f
	aes_lanes \round, \last_round, 0, 1, 2, 3, 4, 5, 6, 7
	addq $128, %rcx
	addq $128, %rdx
	subq $8, %r8
	jnz 1b
	ret
2:	aes_lanes \round, \last_round, 0
	addq $16, %rcx
	addq $16, %rdx
	decq %r8
	jnz 2b
	ret
.endm

# func encryptAES(keys *[60]uint32, rounds int, to, from *byte, blocks int)
	.section .text.runtime.encryptAES,"ax",@progbits
	.p2align 4
	.globl runtime.encryptAES
	.type runtime.encryptAES,@function
runtime.encryptAES:
	aes_blocks aesenc, aesenclast
	.size runtime.encryptAES, .-runtime.encryptAES

	.section .text.runtime.decryptAES,"ax",@progbits
	.p2align 4
	.globl runtime.decryptAES
	.type runtime.decryptAES,@function
runtime.decryptAES:
	aes_blocks aesdec, aesdeclast
	.size runtime.decryptAES, .-runtime.decryptAES

# func substituteAES(word uint32) uint32. With four equal columns and no key, the last round only substitutes.
	.section .text.runtime.substituteAES,"ax",@progbits
	.globl runtime.substituteAES
	.type runtime.substituteAES,@function
runtime.substituteAES:
	movd %edi, %xmm0
	pshufd $0, %xmm0, %xmm0
	pxor %xmm1, %xmm1
	aesenclast %xmm1, %xmm0
	movd %xmm0, %eax
	ret
	.size runtime.substituteAES, .-runtime.substituteAES

.macro next_wide_round_key
	vbroadcasti128 (%rax), %ymm8
	vpshufb %ymm9, %ymm8, %ymm8
	addq $16, %rax
.endm

# func countWideAES(keys *[60]uint32, rounds int, to, from *byte, groups int, counter *[16]byte)
	.section .text.runtime.countWideAES,"ax",@progbits
	.p2align 4
	.globl runtime.countWideAES
	.type runtime.countWideAES,@function
runtime.countWideAES:
	shlq $4, %rsi
	addq %rdi, %rsi
	vbroadcasti128 .LswapWords(%rip), %ymm9
	vbroadcasti128 (%r9), %ymm10	# Two counters, with their words in the processor's order.
	vpshufb %ymm9, %ymm10, %ymm10
	vpaddd .LoneAndTwo(%rip), %ymm10, %ymm10
	vbroadcasti128 .LoneAndTwo+16(%rip), %ymm11
1:	movq %rdi, %rax
	next_wide_round_key
	.irp n, 0, 1, 2, 3, 4, 5, 6, 7
	vpshufb %ymm9, %ymm10, %ymm\n
	vpaddd %ymm11, %ymm10, %ymm10
	vpxor %ymm8, %ymm\n, %ymm\n
	.endr
	next_wide_round_key
2:	.irp n, 0, 1, 2, 3, 4, 5, 6, 7
	vaesenc %ymm8, %ymm\n, %ymm\n
	.endr
	next_wide_round_key
	cmpq %rsi, %rax
	jbe 2b
	.irp n, 0, 1, 2, 3, 4, 5, 6, 7
	vaesenclast %ymm8, %ymm\n, %ymm\n
	vpxor 32*\n(%rcx), %ymm\n, %ymm\n
	vmovups %ymm\n, 32*\n(%rdx)
	.endr
	addq $256, %rcx
	addq $256, %rdx
	decq %r8
	jnz 1b
	vzeroupper
	ret
	.size runtime.countWideAES, .-runtime.countWideAES

# func absorbGHASH(state, key *[2]uint64, data *byte, blocks int)
	.section .text.runtime.absorbGHASH,"ax",@progbits
	.p2align 4
	.globl runtime.absorbGHASH
	.type runtime.absorbGHASH,@function
runtime.absorbGHASH:
	movups (%rdi), %xmm0
	movups (%rsi), %xmm1
	movabsq $0xC200000000000000, %rax
	movq %rax, %xmm2
1:	movups (%rdx), %xmm3
	pshufb .LswapVector(%rip), %xmm3
	pxor %xmm3, %xmm0
	movaps %xmm0, %xmm3	# Four partial products make one of 256 bits.
	movaps %xmm0, %xmm4
	movaps %xmm0, %xmm5
	pclmulqdq $0x00, %xmm1, %xmm3
	pclmulqdq $0x01, %xmm1, %xmm4
	pclmulqdq $0x10, %xmm1, %xmm5
	pclmulqdq $0x11, %xmm1, %xmm0
	pxor %xmm5, %xmm4
	pshufd $0x4E, %xmm3, %xmm5	# Two Montgomery steps each cancel its lowest word.
	pclmulqdq $0x00, %xmm2, %xmm3
	pxor %xmm5, %xmm4
	pxor %xmm4, %xmm3
	pshufd $0x4E, %xmm3, %xmm5
	pclmulqdq $0x00, %xmm2, %xmm3
	pxor %xmm5, %xmm0
	pxor %xmm3, %xmm0
	addq $16, %rdx
	decq %rcx
	jnz 1b
	movups %xmm0, (%rdi)
	ret
	.size runtime.absorbGHASH, .-runtime.absorbGHASH

# Adds the partial products of two blocks and two powers to the sums of their low, middle and high parts.
.macro add_wide_products pair
	vmovups 32*\pair(%rdx), %ymm6
	vpshufb %ymm1, %ymm6, %ymm6
	.if \pair == 0
	vpxor %ymm0, %ymm6, %ymm6
	.endif
	vmovups 32*\pair(%rsi), %ymm7
	vpclmulqdq $0x00, %ymm7, %ymm6, %ymm8
	vpclmulqdq $0x01, %ymm7, %ymm6, %ymm9
	vpclmulqdq $0x10, %ymm7, %ymm6, %ymm10
	vpclmulqdq $0x11, %ymm7, %ymm6, %ymm11
	vpxor %ymm8, %ymm3, %ymm3
	vpxor %ymm9, %ymm4, %ymm4
	vpxor %ymm10, %ymm4, %ymm4
	vpxor %ymm11, %ymm5, %ymm5
.endm

# func absorbWideGHASH(state *[2]uint64, powers *[8][2]uint64, data *byte, groups int)
	.section .text.runtime.absorbWideGHASH,"ax",@progbits
	.p2align 4
	.globl runtime.absorbWideGHASH
	.type runtime.absorbWideGHASH,@function
runtime.absorbWideGHASH:
	vmovups (%rdi), %xmm0
	vbroadcasti128 .LswapVector(%rip), %ymm1
	movabsq $0xC200000000000000, %rax
	vmovq %rax, %xmm2
	vpbroadcastq %xmm2, %ymm2
1:	.irp n, 3, 4, 5
	vpxor %xmm\n, %xmm\n, %xmm\n
	.endr
	.irp pair, 3, 2, 1, 0	# Only the first pair waits for the state.
	add_wide_products \pair
	.endr
	vpshufd $0x4E, %ymm3, %ymm6	# As in absorbGHASH, in both halves.
	vpclmulqdq $0x00, %ymm2, %ymm3, %ymm3
	vpxor %ymm6, %ymm4, %ymm4
	vpxor %ymm4, %ymm3, %ymm3
	vpshufd $0x4E, %ymm3, %ymm6
	vpclmulqdq $0x00, %ymm2, %ymm3, %ymm3
	vpxor %ymm6, %ymm5, %ymm5
	vpxor %ymm3, %ymm5, %ymm5
	vextracti128 $1, %ymm5, %xmm0
	vpxor %xmm5, %xmm0, %xmm0
	addq $128, %rdx
	decq %rcx
	jnz 1b
	vmovups %xmm0, (%rdi)
	vzeroupper
	ret
	.size runtime.absorbWideGHASH, .-runtime.absorbWideGHASH

# Does four rounds with the message words in w0, and replaces those by the ones for 16 rounds later.
.macro sha256_rounds round, w0, w1, w2, w3
	movups 4*(\round)(%rsi), %xmm0
	paddd \w0, %xmm0
	sha256rnds2 %xmm1, %xmm2
	pshufd $0x0E, %xmm0, %xmm0
	sha256rnds2 %xmm2, %xmm1
	.if (\round) < 48
	sha256msg1 \w1, \w0
	movaps \w3, %xmm7
	palignr $4, \w2, %xmm7
	paddd %xmm7, \w0
	sha256msg2 \w3, \w0
	.endif
.endm

# func absorbSHA256(state *[8]uint32, constants *[64]uint32, data *byte, blocks int)
	.section .text.runtime.absorbSHA256,"ax",@progbits
	.p2align 4
	.globl runtime.absorbSHA256
	.type runtime.absorbSHA256,@function
runtime.absorbSHA256:
	movups (%rdi), %xmm0	# The instructions want the words as f e b a and h g d c.
	movups 16(%rdi), %xmm1
	movaps %xmm1, %xmm2
	shufps $0x11, %xmm0, %xmm1
	shufps $0xBB, %xmm0, %xmm2
1:	movaps %xmm1, %xmm8
	movaps %xmm2, %xmm9
	.irp n, 3, 4, 5, 6
	movups 16*(\n-3)(%rdx), %xmm\n
	pshufb .LswapWords(%rip), %xmm\n
	.endr
	.irp round, 0, 16, 32, 48
	sha256_rounds \round, %xmm3, %xmm4, %xmm5, %xmm6
	sha256_rounds \round+4, %xmm4, %xmm5, %xmm6, %xmm3
	sha256_rounds \round+8, %xmm5, %xmm6, %xmm3, %xmm4
	sha256_rounds \round+12, %xmm6, %xmm3, %xmm4, %xmm5
	.endr
	paddd %xmm8, %xmm1
	paddd %xmm9, %xmm2
	addq $64, %rdx
	decq %rcx
	jnz 1b
	movaps %xmm1, %xmm0
	shufps $0xBB, %xmm2, %xmm0
	shufps $0x11, %xmm2, %xmm1
	movups %xmm0, (%rdi)
	movups %xmm1, 16(%rdi)
	ret
	.size runtime.absorbSHA256, .-runtime.absorbSHA256

# Does four rounds with the message words in w0, and replaces those by the ones for 16 rounds later.
# xmm1 has the state from before the last four rounds, which gives this group's e.
.macro sha1_rounds group, w0, w1, w2, w3
	movaps %xmm1, %xmm2
	.if (\group) == 0
	paddd \w0, %xmm2	# But at the start of a block it is e itself.
	.else
	sha1nexte \w0, %xmm2
	.endif
	movaps %xmm0, %xmm1
	sha1rnds4 $((\group)/5), %xmm2, %xmm0
	.if (\group) < 16
	sha1msg1 \w1, \w0
	pxor \w2, \w0
	sha1msg2 \w3, \w0
	.endif
.endm

# func absorbSHA1(state *[5]uint32, data *byte, blocks int)
	.section .text.runtime.absorbSHA1,"ax",@progbits
	.p2align 4
	.globl runtime.absorbSHA1
	.type runtime.absorbSHA1,@function
runtime.absorbSHA1:
	movups (%rdi), %xmm0	# The instructions want the first word in the highest place.
	pshufd $0x1B, %xmm0, %xmm0
	movd 16(%rdi), %xmm1
	pslldq $12, %xmm1
1:	movaps %xmm0, %xmm8
	movaps %xmm1, %xmm9
	.irp n, 3, 4, 5, 6
	movups 16*(\n-3)(%rsi), %xmm\n
	pshufb .LswapVector(%rip), %xmm\n
	.endr
	.irp group, 0, 4, 8, 12, 16
	sha1_rounds \group, %xmm3, %xmm4, %xmm5, %xmm6
	sha1_rounds \group+1, %xmm4, %xmm5, %xmm6, %xmm3
	sha1_rounds \group+2, %xmm5, %xmm6, %xmm3, %xmm4
	sha1_rounds \group+3, %xmm6, %xmm3, %xmm4, %xmm5
	.endr
	paddd %xmm8, %xmm0
	sha1nexte %xmm9, %xmm1
	addq $64, %rsi
	decq %rdx
	jnz 1b
	pshufd $0x1B, %xmm0, %xmm0
	movups %xmm0, (%rdi)
	psrldq $12, %xmm1
	movd %xmm1, 16(%rdi)
	ret
	.size runtime.absorbSHA1, .-runtime.absorbSHA1

# func foldCRC(remainder *[64]byte, factors *[2]uint64, data *byte, blocks int)
	.section .text.runtime.foldCRC,"ax",@progbits
	.p2align 4
	.globl runtime.foldCRC
	.type runtime.foldCRC,@function
runtime.foldCRC:
	cmpb $0, runtime.hasVPCLMULQDQ(%rip)
	jne 2f
	movups (%rsi), %xmm4
	.irp n, 0, 1, 2, 3
	movups 16*\n(%rdi), %xmm\n
	.endr
1:	.irp n, 0, 1, 2, 3
	movaps %xmm\n, %xmm5
	pclmulqdq $0x00, %xmm4, %xmm\n
	pclmulqdq $0x11, %xmm4, %xmm5
	movups 16*\n(%rdx), %xmm6
	pxor %xmm6, %xmm\n
	pxor %xmm5, %xmm\n
	.endr
	addq $64, %rdx
	decq %rcx
	jnz 1b
	.irp n, 0, 1, 2, 3
	movups %xmm\n, 16*\n(%rdi)
	.endr
	ret
2:	vbroadcasti128 (%rsi), %ymm4	# The same, with two lanes to a register.
	vmovups (%rdi), %ymm0
	vmovups 32(%rdi), %ymm1
3:	.irp n, 0, 1
	vpclmulqdq $0x00, %ymm4, %ymm\n, %ymm5
	vpclmulqdq $0x11, %ymm4, %ymm\n, %ymm\n
	vpxor 32*\n(%rdx), %ymm5, %ymm5
	vpxor %ymm5, %ymm\n, %ymm\n
	.endr
	addq $64, %rdx
	decq %rcx
	jnz 3b
	vmovups %ymm0, (%rdi)
	vmovups %ymm1, 32(%rdi)
	vzeroupper
	ret
	.size runtime.foldCRC, .-runtime.foldCRC
