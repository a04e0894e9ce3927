//go:build ugoc_none

	.section .text.runtime.cycleCount,"ax",@progbits
	.globl runtime.cycleCount
	.type runtime.cycleCount,@function
runtime.cycleCount:
	rdtsc
	ret
	.size runtime.cycleCount, .-runtime.cycleCount
