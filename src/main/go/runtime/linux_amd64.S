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
