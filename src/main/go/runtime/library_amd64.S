# Instructions that the standard library needs and Go cannot express. The overlay declares these functions.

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
