# Calls whose signature is known only at run time. The registers travel in an abi.RegArgs: six integers, eight
# floating-point numbers, and a part that only Go code uses. Results take the place of arguments.

# func callWithRegisters(closure, block unsafe.Pointer, registers *abi.RegArgs)
	.section .text.runtime.callWithRegisters,"ax",@progbits
	.p2align 4
	.globl runtime.callWithRegisters
	.type runtime.callWithRegisters,@function
runtime.callWithRegisters:
	pushq %rbp
	movq %rsp, %rbp
	pushq %rbx
	pushq %r13
	movq %rdi, %r10
	movq %rsi, %r13
	movq %rdx, %rbx
	movq (%rbx), %rdi
	movq 8(%rbx), %rsi
	movq 16(%rbx), %rdx
	movq 24(%rbx), %rcx
	movq 32(%rbx), %r8
	movq 40(%rbx), %r9
	.irp n, 0, 1, 2, 3, 4, 5, 6, 7
	movsd savedRegisters_Floats+8*\n(%rbx), %xmm\n
	.endr
	callq *(%r10)
	movq %rax, (%rbx)
	movq %rdx, 8(%rbx)
	movq %rcx, 16(%rbx)
	movq %r8, 24(%rbx)
	.irp n, 0, 1, 2, 3
	movsd %xmm\n, savedRegisters_Floats+8*\n(%rbx)
	.endr
	popq %r13
	popq %rbx
	popq %rbp
	ret
	.size runtime.callWithRegisters, .-runtime.callWithRegisters

# The reverse: takes any call, and passes it to a handler of the form func(closure, block, registers).
.macro receive_call handler
	pushq %rbp
	movq %rsp, %rbp
	subq $((savedRegisters__size+15)&~15), %rsp
	movq %rdi, (%rsp)
	movq %rsi, 8(%rsp)
	movq %rdx, 16(%rsp)
	movq %rcx, 24(%rsp)
	movq %r8, 32(%rsp)
	movq %r9, 40(%rsp)
	.irp n, 0, 1, 2, 3, 4, 5, 6, 7
	movsd %xmm\n, savedRegisters_Floats+8*\n(%rsp)
	.endr
	movq %r10, %rdi
	movq %r13, %rsi
	movq %rsp, %rdx
	callq \handler
	movq (%rsp), %rax
	movq 8(%rsp), %rdx
	movq 16(%rsp), %rcx
	movq 24(%rsp), %r8
	.irp n, 0, 1, 2, 3
	movsd savedRegisters_Floats+8*\n(%rsp), %xmm\n
	.endr
	leave
	ret
.endm

	.section .text.reflect.makeFuncStub,"ax",@progbits
	.p2align 5
	.fill 4, 4, 0x5a5a5a5a	/* goMark in compiler_indirect.go */
	.globl reflect.makeFuncStub
	.type reflect.makeFuncStub,@function
reflect.makeFuncStub:
	receive_call reflect.enterMadeFunc
	.size reflect.makeFuncStub, .-reflect.makeFuncStub

	.section .text.reflect.methodValueCall,"ax",@progbits
	.p2align 5
	.fill 4, 4, 0x5a5a5a5a	/* goMark in compiler_indirect.go */
	.globl reflect.methodValueCall
	.type reflect.methodValueCall,@function
reflect.methodValueCall:
	receive_call reflect.enterMethodValue
	.size reflect.methodValueCall, .-reflect.methodValueCall
