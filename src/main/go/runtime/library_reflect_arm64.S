// Calls whose signature is known only at run time. The registers travel in an abi.RegArgs: eight integers, eight
// floating-point numbers, and a part that only Go code uses. Results take the place of arguments.

.macro each_register access, base
	\access x0, x1, [\base]
	\access x2, x3, [\base, #16]
	\access x4, x5, [\base, #32]
	\access x6, x7, [\base, #48]
	\access d0, d1, [\base, #savedRegisters_Floats]
	\access d2, d3, [\base, #savedRegisters_Floats+16]
	\access d4, d5, [\base, #savedRegisters_Floats+32]
	\access d6, d7, [\base, #savedRegisters_Floats+48]
.endm

// func callWithRegisters(closure, block unsafe.Pointer, registers *abi.RegArgs)
	.section .text.runtime.callWithRegisters,"ax",@progbits
	.p2align 2
	.globl runtime.callWithRegisters
	.type runtime.callWithRegisters,@function
runtime.callWithRegisters:
	stp x29, x30, [sp, #-32]!
	mov x29, sp
	stp x19, x20, [sp, #16]
	mov x18, x0
	mov x20, x1
	mov x19, x2
	each_register ldp, x19
	ldr x9, [x18]
	blr x9
	each_register stp, x19
	ldp x19, x20, [sp, #16]
	ldp x29, x30, [sp], #32
	ret
	.size runtime.callWithRegisters, .-runtime.callWithRegisters

// The reverse: takes any call, and passes it to a handler of the form func(closure, block, registers).
.macro receive_call handler
	stp x29, x30, [sp, #-16]!
	mov x29, sp
	sub sp, sp, #((savedRegisters__size+15)&~15)
	each_register stp, sp
	mov x0, x18
	mov x1, x20
	mov x2, sp
	bl \handler
	each_register ldp, sp
	mov sp, x29
	ldp x29, x30, [sp], #16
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
