//go:build !ugoc_none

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

// func vforkSyscall(number, a1, a2, a3 uintptr) (result uintptr, errno Errno)
	.section .text.runtime.vforkSyscall,"ax",@progbits
	.p2align 2
	.globl runtime.vforkSyscall
	.type runtime.vforkSyscall,@function
runtime.vforkSyscall:
	mov x8, x0
	mov x0, x1
	mov x1, x2
	mov x2, x3
	mov x3, #0
	mov x4, #0
	svc #0
	cmn x0, #4095
	csneg x1, xzr, x0, lo
	csinv x0, x0, xzr, lo
	ret
	.size runtime.vforkSyscall, .-runtime.vforkSyscall
