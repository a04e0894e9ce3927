// The ways between Go and C.

// runOnCStack(code, argument, via)
	.section .text.runtime.runOnCStack,"ax",@progbits
	.p2align 2
	.globl runtime.runOnCStack
	.type runtime.runOnCStack,@function
runtime.runOnCStack:
	stp x29, x30, [sp, #-16]!
	mov x29, sp
	str x28, [x2, #crossing_goroutine]
	str x29, [x2, #crossing_sp]
	str x29, [x2, #crossing_fp]
	ldr x9, [x2, #crossing_cStack]
	mov sp, x9
	mov x9, x0
	mov x0, x1
	blr x9
	mov sp, x29
	ldp x29, x30, [sp], #16
	ret
	.size runtime.runOnCStack, .-runtime.runOnCStack

// enterGo(first, second, function, goroutine, sp, fp) is called by C. It calls function(first, second, cStack),
// on the given stack unless that is 0.
	.section .text.runtime.enterGo,"ax",@progbits
	.p2align 2
	.globl runtime.enterGo
	.type runtime.enterGo,@function
runtime.enterGo:
	stp x29, x30, [sp, #-32]!
	stp x19, x28, [sp, #16]
	mov x19, sp
	mov x28, x3
	cbz x4, 1f
	mov sp, x4
1:	mov x29, x5
	mov x9, x2
	mov x2, x19
	blr x9
	mov sp, x19
	ldp x19, x28, [sp, #16]
	ldp x29, x30, [sp], #32
	ret
	.size runtime.enterGo, .-runtime.enterGo

	.section .text.runtime.threadPointer,"ax",@progbits
	.p2align 2
	.globl runtime.threadPointer
	.type runtime.threadPointer,@function
runtime.threadPointer:
	mrs x0, tpidr_el0
	ret
	.size runtime.threadPointer, .-runtime.threadPointer
