//go:build ugoc_none

	.section .text.runtime.cycleCount,"ax",@progbits
	.p2align 2
	.globl runtime.cycleCount
	.type runtime.cycleCount,@function
runtime.cycleCount:
	mrs x0, cntvct_el0
	ret
	.size runtime.cycleCount, .-runtime.cycleCount
