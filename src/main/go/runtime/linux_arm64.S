// System calls. The kernel wants the number in x8 and the arguments in x0 to x5.

	.section .text.runtime.rawSyscall,"ax",@progbits
	.p2align 2
	.globl runtime.rawSyscall, runtime.shortSyscall
	.type runtime.rawSyscall,@function
	.type runtime.shortSyscall,@function
runtime.rawSyscall:
runtime.shortSyscall:
	mov x8, x0
	mov x0, x1
	mov x1, x2
	mov x2, x3
	mov x3, x4
	mov x4, x5
	mov x5, x6
	svc #0
	ret
	.size runtime.rawSyscall, .-runtime.rawSyscall
