# The inner loops of AES-GCM with two blocks to a register. ugoc_amd64.go declares them and explains their arguments.
# Every count is at least 1.

	.section .rodata.gcm.constants,"a",@progbits
	.p2align 4
.LswapWords:
	.byte 3, 2, 1, 0, 7, 6, 5, 4, 11, 10, 9, 8, 15, 14, 13, 12
.LswapVector:
	.byte 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0
.LoneAndTwo:
	.long 0, 0, 0, 1, 0, 0, 0, 2

.macro gcm_function name
	.section .text.gcm.\name,"ax",@progbits
	.p2align 4
	.globl "crypto/internal/fips140/aes/gcm.\name"
	.type "crypto/internal/fips140/aes/gcm.\name",@function
"crypto/internal/fips140/aes/gcm.\name":
.endm

.macro end_function name
	.size "crypto/internal/fips140/aes/gcm.\name", .-"crypto/internal/fips140/aes/gcm.\name"
.endm

.macro next_round_key
	vbroadcasti128 (%rax), %ymm8
	addq $16, %rax
.endm

# func countWideAES(keys *uint32, rounds int, to, from *byte, groups int, counter *[16]byte)
gcm_function countWideAES
	shlq $4, %rsi
	addq %rdi, %rsi
	vbroadcasti128 .LswapWords(%rip), %ymm9
	vbroadcasti128 (%r9), %ymm10	# Two counters, with their words in the processor's order.
	vpshufb %ymm9, %ymm10, %ymm10
	vpaddd .LoneAndTwo(%rip), %ymm10, %ymm10
	vbroadcasti128 .LoneAndTwo+16(%rip), %ymm11
1:	movq %rdi, %rax
	next_round_key
	.irp n, 0, 1, 2, 3, 4, 5, 6, 7
	vpshufb %ymm9, %ymm10, %ymm\n
	vpaddd %ymm11, %ymm10, %ymm10
	vpxor %ymm8, %ymm\n, %ymm\n
	.endr
	next_round_key
2:	.irp n, 0, 1, 2, 3, 4, 5, 6, 7
	vaesenc %ymm8, %ymm\n, %ymm\n
	.endr
	next_round_key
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
end_function countWideAES

# func absorbGHASH(state, key *[2]uint64, data *byte, blocks int)
gcm_function absorbGHASH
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
end_function absorbGHASH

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
gcm_function absorbWideGHASH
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
end_function absorbWideGHASH
