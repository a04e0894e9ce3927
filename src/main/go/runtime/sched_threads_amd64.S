//go:build !ugoc_minimal

# What the scheduler cannot say in Go. %fs points to a threadLocal.

# The kernel calls this on the signal stack, whose first word points to the thread's stand-in for handlers.
	.section .text.runtime.enterSignalHandler,"ax",@progbits
	.globl runtime.enterSignalHandler
	.type runtime.enterSignalHandler,@function
runtime.enterSignalHandler:
	pushq %rbp
	xorl %ebp, %ebp
	pushq %fs:threadLocal_goroutine
	pushq %fs:threadLocal_checkedLimit
	movq signalContext_stack(%rdx), %rax
	movq (%rax), %rax
	movq %rax, %fs:threadLocal_goroutine
	movq $0, %fs:threadLocal_checkedLimit
	call runtime.handleSignal
	popq %fs:threadLocal_checkedLimit
	popq %fs:threadLocal_goroutine
	popq %rbp
	ret
	.size runtime.enterSignalHandler, .-runtime.enterSignalHandler

# No signal preempts the rest of this file.
	.section ugoc_uninterrupted,"ax",@progbits

# enterMovedFrame(gp, context). The word before the context is the handler's return address.
	.globl runtime.enterMovedFrame
	.type runtime.enterMovedFrame,@function
runtime.enterMovedFrame:
	leaq -8(%rsi), %rsp
	movq signalContext_fp(%rsi), %rbp
	jmp runtime.finishInterrupt
	.size runtime.enterMovedFrame, .-runtime.enterMovedFrame

# switchStacks(from, to)
	.p2align 4
	.globl runtime.switchStacks
	.type runtime.switchStacks,@function
runtime.switchStacks:
	pushq %rbp
	pushq %r15
	pushq %r14
	pushq %r13
	pushq %r12
	pushq %rbx
	movq %rsp, %rax
	movq g_savedSP(%rsi), %rsp
	movq $0, g_savedSP(%rsi)
	movq g_stackLimit(%rsi), %rcx
	movq %rsi, %fs:threadLocal_goroutine
	movq %rcx, %fs:threadLocal_checkedLimit
	movq %rax, g_savedSP(%rdi)	# From here on, another thread may resume the old goroutine.
	popq %rbx
	popq %r12
	popq %r13
	popq %r14
	popq %r15
	popq %rbp
	ret
	.size runtime.switchStacks, .-runtime.switchStacks

	.globl runtime.enterGoroutine
	.type runtime.enterGoroutine,@function
runtime.enterGoroutine:
	pushq $0		# No return address: traces end here.
	jmp runtime.goexit
	.size runtime.enterGoroutine, .-runtime.enterGoroutine

	.macro capture_caller
	movq %fs:threadLocal_goroutine, %rax
	movq (%rsp), %rcx
	movq %rsp, g_captured+capturedState_sp(%rax)
	movq %rbp, g_captured+capturedState_fp(%rax)
	movq %rcx, g_captured+capturedState_pc(%rax)
	movq %rbx, g_captured+capturedState_registers(%rax)
	movq %r12, g_captured+capturedState_registers+8(%rax)
	movq %r13, g_captured+capturedState_registers+16(%rax)
	movq %r14, g_captured+capturedState_registers+24(%rax)
	movq %r15, g_captured+capturedState_registers+32(%rax)
	.endm

	.globl runtime.captureRegisters
	.type runtime.captureRegisters,@function
runtime.captureRegisters:
	capture_caller
	ret
	.size runtime.captureRegisters, .-runtime.captureRegisters

	.p2align 4
	.globl runtime.entersyscall
	.type runtime.entersyscall,@function
runtime.entersyscall:
	capture_caller
	jmp runtime.lendProcessor
	.size runtime.entersyscall, .-runtime.entersyscall

# A stack check has failed. The function's address is in r11, and its return address on top of the stack.
	.p2align 6
	.globl runtime.morestack
	.type runtime.morestack,@function
runtime.morestack:
	.cfi_startproc
	pushq %rbp
	movq %rsp, %rbp
	.cfi_def_cfa %rbp, 16
	.cfi_offset %rbp, -16
	pushq %r11
	movq %fs:threadLocal_goroutine, %rax
	movq g_stackLimit(%rax), %r11
	cmpq %fs:threadLocal_checkedLimit, %r11
	jne 2f
	cmpq $0, g_captured+capturedState_sp(%rax)
	jne 2f
1:	movq g_segment(%rax), %r11
	pushq %r11
	movq stackSegment_next(%r11), %r11
	testq %r11, %r11
	jz 2f

	# Arguments are in registers or behind r13, so the function can run on any stack.
	movq %rbp, stackSegment_previousSP(%r11)
	movq %r11, g_segment(%rax)
	movq stackSegment_high(%r11), %rsp
	movq stackSegment_limit(%r11), %r11
	movq %r11, g_stackLimit(%rax)
	movq %r11, %fs:threadLocal_checkedLimit
__morestack:			# gdb follows a stack to lower addresses only through a frame of this name.
	call *-8(%rbp)
	.size __morestack, .-__morestack
.Lback_from_segment:
	movq -16(%rbp), %rsi
	movq %rbp, %rsp
	movq %fs:threadLocal_goroutine, %rdi
	movq %rsi, g_segment(%rdi)
	movq stackSegment_limit(%rsi), %rsi
	movq %rsi, g_stackLimit(%rdi)
	movq %rsi, %fs:threadLocal_checkedLimit
	popq %rbp
	ret

2:	leaq -16(%rbp), %rsp
	pushq %rdi
	pushq %rsi
	pushq %rdx
	pushq %rcx
	pushq %r8
	pushq %r9
	pushq %r10
	subq $72, %rsp
	.irp n,0,1,2,3,4,5,6,7
	movsd %xmm\n, 4+8*\n(%rsp)	# Astride two words, so that a stale pointer in one keeps nothing alive.
	.endr
	movq -8(%rbp), %rdi
	movq %rbp, %rsi
	call runtime.handleStackCheck
	.irp n,0,1,2,3,4,5,6,7
	movsd 4+8*\n(%rsp), %xmm\n
	.endr
	addq $72, %rsp
	popq %r10
	popq %r9
	popq %r8
	popq %rcx
	popq %rdx
	popq %rsi
	popq %rdi
	popq %r11
	testb $1, %al
	movq %fs:threadLocal_goroutine, %rax
	jnz 1b
	popq %r11
	popq %rbp
	jmp *%r11
	.cfi_endproc
	.size runtime.morestack, .-runtime.morestack
