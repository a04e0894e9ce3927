//go:build !ugoc_minimal

# func hasProcessorLevel() bool
# Whether the processor has all that GOAMD64 lets the compiler use. Go code could not ask without using some of it.

	.macro require mask, register
	notl \register
	testl $\mask, \register
	jnz 1f
	.endm

	.macro ask leaf
	movl $\leaf, %eax
	xorl %ecx, %ecx
	cpuid
	.endm

	.section .text.runtime.hasProcessorLevel,"ax",@progbits
	.globl runtime.hasProcessorLevel
	.type runtime.hasProcessorLevel,@function
runtime.hasProcessorLevel:
	pushq %rbx
	.ifdef .Lneeds_v2
	ask 1
	require 0x00982201, %ecx	# SSE3, SSSE3, CMPXCHG16B, SSE4.1, SSE4.2, POPCNT
	.endif
	.ifdef .Lneeds_v3
	ask 1
	require 0x38401000, %ecx	# FMA, MOVBE, OSXSAVE, AVX, F16C
	ask 0x80000001
	require 0x00000021, %ecx	# LAHF, LZCNT
	ask 7				# Every processor with the above has this leaf.
	require 0x00000128, %ebx	# BMI1, AVX2, BMI2
	xorl %ecx, %ecx
	xgetbv
	require 0x06, %eax		# The kernel saves the ymm registers.
	.endif
	.ifdef .Lneeds_v4
	ask 7
	require 0xD0030000, %ebx	# AVX-512 F, DQ, CD, BW, VL
	xorl %ecx, %ecx
	xgetbv
	require 0xE0, %eax		# It saves the zmm and mask registers.
	.endif
	movl $1, %eax
	popq %rbx
	ret
1:	xorl %eax, %eax
	popq %rbx
	ret
	.size runtime.hasProcessorLevel, .-runtime.hasProcessorLevel
