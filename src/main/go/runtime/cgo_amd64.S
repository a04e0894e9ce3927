# The ways between Go and C.

# runOnCStack(code, argument, via)
	.section .text.runtime.runOnCStack,"ax",@progbits
	.p2align 4
	.globl runtime.runOnCStack
	.type runtime.runOnCStack,@function
runtime.runOnCStack:
	pushq %rbp
	movq %rsp, %rbp
	movq %fs:threadLocal_goroutine, %rax
	movq %rax, crossing_goroutine(%rdx)
	movq %rsp, crossing_sp(%rdx)
	movq %rbp, crossing_fp(%rdx)
	movq crossing_cStack(%rdx), %rsp
	movq %rdi, %rax
	movq %rsi, %rdi
	call *%rax
	movq %rbp, %rsp
	popq %rbp
	ret
	.size runtime.runOnCStack, .-runtime.runOnCStack

# enterGo(first, second, function, goroutine, sp, fp) is called by C. It calls function(first, second, cStack) with
# stack checks off, and on the given stack unless that is 0.
	.section .text.runtime.enterGo,"ax",@progbits
	.p2align 4
	.globl runtime.enterGo
	.type runtime.enterGo,@function
runtime.enterGo:
	pushq %rbp
	pushq %rbx
	pushq %rax
	movq %rsp, %rbx
	movq %rcx, %fs:threadLocal_goroutine
	movq $0, %fs:threadLocal_checkedLimit
	testq %r8, %r8
	cmovnzq %r8, %rsp
	movq %r9, %rbp
	movq %rdx, %rax
	movq %rbx, %rdx
	call *%rax
	leaq 8(%rbx), %rsp
	popq %rbx
	popq %rbp
	ret
	.size runtime.enterGo, .-runtime.enterGo

	.section .text.runtime.threadPointer,"ax",@progbits
	.globl runtime.threadPointer
	.type runtime.threadPointer,@function
runtime.threadPointer:
	movq %fs:0, %rax
	ret
	.size runtime.threadPointer, .-runtime.threadPointer
