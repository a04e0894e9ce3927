//go:build !ugoc_minimal

# The system calls that start a thread or end a signal handler, and so have no Go frame to return to.

	.section .text._start,"ax",@progbits
	.weak _start		# The C library has its own.
	.type _start,@function
_start:
	movl $const_sysArchPrctl, %eax		# arch_prctl(ARCH_SET_FS, &firstThreadLocal)
	movl $0x1002, %edi
	leaq runtime.firstThreadLocal(%rip), %rsi
	syscall
	leaq runtime.firstThread(%rip), %rax
	movq %rax, %fs:threadLocal_goroutine
	xorl %ebp, %ebp
.ifc const_movable,true
	movq %rsp, %rdi
	call runtime.relocateImage
.endif
	movq %rsp, %rdi
	call runtime.startProcess
	ud2
	.size _start, .-_start

# cloneThread(flags, stackTop, id, local, scheduler)
	.section .text.runtime.cloneThread,"ax",@progbits
	.globl runtime.cloneThread
	.type runtime.cloneThread,@function
runtime.cloneThread:
	movq %rdx, %r10
	movq %rcx, %r8
	movl $const_sysClone, %eax
	syscall
	testq %rax, %rax
	jz 1f
	ret
1:	xorl %ebp, %ebp
	call runtime.runThread
	ud2
	.size runtime.cloneThread, .-runtime.cloneThread

	.section ugoc_uninterrupted,"ax",@progbits
	.globl runtime.returnFromSignal
	.type runtime.returnFromSignal,@function
runtime.returnFromSignal:
	movq $const_sysRtSigreturn, %rax	# In the encoding that debuggers look for
	syscall
	ud2
	.size runtime.returnFromSignal, .-runtime.returnFromSignal
