// Saving the preserved registers in a deferFrame, and going back to them after a recovery.

	.section .text.runtime.checkpoint,"ax",@progbits
	.p2align 2
	.globl runtime.checkpoint
	.type runtime.checkpoint,@function
runtime.checkpoint:
	mov x1, sp
	str x1, [x0, #deferFrame_stackPointer]
	stp x19, x20, [x0, #deferFrame_registers]
	stp x21, x22, [x0, #deferFrame_registers+16]
	stp x23, x24, [x0, #deferFrame_registers+32]
	stp x25, x26, [x0, #deferFrame_registers+48]
	stp x27, x28, [x0, #deferFrame_registers+64]
	stp x29, x30, [x0, #deferFrame_registers+80]
	stp d8, d9, [x0, #deferFrame_registers+96]
	stp d10, d11, [x0, #deferFrame_registers+112]
	stp d12, d13, [x0, #deferFrame_registers+128]
	stp d14, d15, [x0, #deferFrame_registers+144]
	mov x0, #0
	ret
	.size runtime.checkpoint, .-runtime.checkpoint

	.section .text.runtime.resumeAtCheckpoint,"ax",@progbits
	.p2align 2
	.globl runtime.resumeAtCheckpoint
	.type runtime.resumeAtCheckpoint,@function
runtime.resumeAtCheckpoint:
	ldp x19, x20, [x0, #deferFrame_registers]
	ldp x21, x22, [x0, #deferFrame_registers+16]
	ldp x23, x24, [x0, #deferFrame_registers+32]
	ldp x25, x26, [x0, #deferFrame_registers+48]
	ldp x27, x28, [x0, #deferFrame_registers+64]
	ldp x29, x30, [x0, #deferFrame_registers+80]
	ldp d8, d9, [x0, #deferFrame_registers+96]
	ldp d10, d11, [x0, #deferFrame_registers+112]
	ldp d12, d13, [x0, #deferFrame_registers+128]
	ldp d14, d15, [x0, #deferFrame_registers+144]
	ldr x1, [x0, #deferFrame_stackPointer]
	mov sp, x1
	mov x0, #1
	ret
	.size runtime.resumeAtCheckpoint, .-runtime.resumeAtCheckpoint
