//go:build !ugoc_none

# System calls. The kernel wants the number in rax and the arguments in rdi rsi rdx r10 r8 r9.

	.section .text.runtime.rawSyscall,"ax",@progbits
	.globl runtime.rawSyscall
	.type runtime.rawSyscall,@function
runtime.rawSyscall:
	movq %rdi, %rax
	movq %rsi, %rdi
	movq %rdx, %rsi
	movq %rcx, %rdx
	movq %r8, %r10
	movq %r9, %r8
	movq (%r13), %r9	# The seventh argument is in the block.
	syscall
	ret
	.size runtime.rawSyscall, .-runtime.rawSyscall

	.section .text.runtime.shortSyscall,"ax",@progbits
	.globl runtime.shortSyscall
	.type runtime.shortSyscall,@function
runtime.shortSyscall:
	movq %rdi, %rax
	movq %rsi, %rdi
	movq %rdx, %rsi
	movq %rcx, %rdx
	syscall
	ret
	.size runtime.shortSyscall, .-runtime.shortSyscall

# func vforkSyscall(number, a1, a2, a3 uintptr) (result uintptr, errno Errno)
# The child runs on the parent's stack and overwrites the return address there, so a register keeps it.
	.section .text.runtime.vforkSyscall,"ax",@progbits
	.p2align 4
	.globl runtime.vforkSyscall
	.type runtime.vforkSyscall,@function
runtime.vforkSyscall:
	movq %rdi, %rax
	movq %rsi, %rdi
	movq %rdx, %rsi
	movq %rcx, %rdx
	xorl %r10d, %r10d
	xorl %r8d, %r8d
	popq %r9
	syscall
	pushq %r9
	xorl %edx, %edx
	cmpq $-4096, %rax
	jbe 1f
	subq %rax, %rdx
	movq $-1, %rax
1:	ret
	.size runtime.vforkSyscall, .-runtime.vforkSyscall
