# Instructions that the standard library needs and Go cannot express. The overlay declares these functions.

# func cpuid(leaf, subleaf uint32) (eax, ebx, ecx, edx uint32)
	.section .text.runtime.cpuid,"ax",@progbits
	.p2align 4
	.globl runtime.cpuid
	.type runtime.cpuid,@function
runtime.cpuid:
	movl %edi, %eax
	movl %esi, %ecx
	movq %rbx, %rsi
	cpuid
	movl %edx, %r8d
	movl %ebx, %edx
	movq %rsi, %rbx
	ret
	.size runtime.cpuid, .-runtime.cpuid

# func xgetbv() (eax, edx uint32)
	.section .text.runtime.xgetbv,"ax",@progbits
	.p2align 4
	.globl runtime.xgetbv
	.type runtime.xgetbv,@function
runtime.xgetbv:
	xorl %ecx, %ecx
	xgetbv
	ret
	.size runtime.xgetbv, .-runtime.xgetbv
