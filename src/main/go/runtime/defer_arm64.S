// The registers of a deferFrame start at offset 24.

	.section .text.runtime.checkpoint,"ax",@progbits
	.p2align 2
	.globl runtime.checkpoint
	.type runtime.checkpoint,@function
runtime.checkpoint:
	mov x1, sp
	str x1, [x0, #24]
	stp x19, x20, [x0, #32]
	stp x21, x22, [x0, #48]
	stp x23, x24, [x0, #64]
	stp x25, x26, [x0, #80]
	stp x27, x28, [x0, #96]
	stp x29, x30, [x0, #112]
	stp d8, d9, [x0, #128]
	stp d10, d11, [x0, #144]
	stp d12, d13, [x0, #160]
	stp d14, d15, [x0, #176]
	mov x0, #0
	ret
	.size runtime.checkpoint, .-runtime.checkpoint

	.section .text.runtime.resumeAtCheckpoint,"ax",@progbits
	.p2align 2
	.globl runtime.resumeAtCheckpoint
	.type runtime.resumeAtCheckpoint,@function
runtime.resumeAtCheckpoint:
	ldp x19, x20, [x0, #32]
	ldp x21, x22, [x0, #48]
	ldp x23, x24, [x0, #64]
	ldp x25, x26, [x0, #80]
	ldp x27, x28, [x0, #96]
	ldp x29, x30, [x0, #112]
	ldp d8, d9, [x0, #128]
	ldp d10, d11, [x0, #144]
	ldp d12, d13, [x0, #160]
	ldp d14, d15, [x0, #176]
	ldr x1, [x0, #24]
	mov sp, x1
	mov x0, #1
	ret
	.size runtime.resumeAtCheckpoint, .-runtime.resumeAtCheckpoint
