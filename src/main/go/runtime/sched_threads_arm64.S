//go:build !ugoc_minimal

// What the scheduler cannot say in Go. The current goroutine is in x28.

// The kernel calls this on the signal stack, whose first word points to the thread's stand-in for handlers.
	.section .text.runtime.enterSignalHandler,"ax",@progbits
	.p2align 2
	.globl runtime.enterSignalHandler
	.type runtime.enterSignalHandler,@function
runtime.enterSignalHandler:
	stp x29, x30, [sp, #-32]!
	str x28, [sp, #16]
	ldr x9, [x2, #signalContext_stack]
	ldr x28, [x9]
	mov x29, #0
	bl runtime.handleSignal
	ldr x28, [sp, #16]
	ldp x29, x30, [sp], #32
	ret
	.size runtime.enterSignalHandler, .-runtime.enterSignalHandler

// No signal preempts the rest of this file.
	.section ugoc_uninterrupted,"ax",@progbits
	.p2align 2

// enterMovedFrame(gp, context)
	.globl runtime.enterMovedFrame
	.type runtime.enterMovedFrame,@function
runtime.enterMovedFrame:
	sub sp, x1, #128
	ldr x29, [x1, #signalContext_fp]
	adrp x30, runtime.returnFromSignal
	add x30, x30, :lo12:runtime.returnFromSignal
	b runtime.finishInterrupt
	.size runtime.enterMovedFrame, .-runtime.enterMovedFrame

	.macro store_preserved base, at
	stp x29, x30, [\base, #\at]
	stp x19, x20, [\base, #\at+16]
	stp x21, x22, [\base, #\at+32]
	stp x23, x24, [\base, #\at+48]
	stp x25, x26, [\base, #\at+64]
	stp x27, xzr, [\base, #\at+80]
	stp d8, d9, [\base, #\at+96]
	stp d10, d11, [\base, #\at+112]
	stp d12, d13, [\base, #\at+128]
	stp d14, d15, [\base, #\at+144]
	.endm

// switchStacks(from, to)
	.globl runtime.switchStacks
	.type runtime.switchStacks,@function
runtime.switchStacks:
	sub sp, sp, #160
	store_preserved sp, 0
	mov x9, sp
	ldr x10, [x1, #g_savedSP]
	str xzr, [x1, #g_savedSP]
	mov sp, x10
	mov x28, x1
	add x0, x0, #g_savedSP
	stlr x9, [x0]		// From here on, another thread may resume the old goroutine.
	ldp x29, x30, [sp]
	ldp x19, x20, [sp, #16]
	ldp x21, x22, [sp, #32]
	ldp x23, x24, [sp, #48]
	ldp x25, x26, [sp, #64]
	ldr x27, [sp, #80]
	ldp d8, d9, [sp, #96]
	ldp d10, d11, [sp, #112]
	ldp d12, d13, [sp, #128]
	ldp d14, d15, [sp, #144]
	add sp, sp, #160
	ret
	.size runtime.switchStacks, .-runtime.switchStacks

	.globl runtime.enterGoroutine
	.type runtime.enterGoroutine,@function
runtime.enterGoroutine:
	mov x30, #0		// No return address: traces end here.
	b runtime.goexit
	.size runtime.enterGoroutine, .-runtime.enterGoroutine

	.macro capture_caller
	mov x9, sp
	str x9, [x28, #g_captured+capturedState_sp]
	store_preserved x28, g_captured+capturedState_fp	// Then come pc and registers.
	.endm

	.globl runtime.captureRegisters
	.type runtime.captureRegisters,@function
runtime.captureRegisters:
	capture_caller
	ret
	.size runtime.captureRegisters, .-runtime.captureRegisters

	.globl runtime.entersyscall
	.type runtime.entersyscall,@function
runtime.entersyscall:
	capture_caller
	b runtime.lendProcessor
	.size runtime.entersyscall, .-runtime.entersyscall

	.macro move_arguments pair
	\pair x0, x1, [sp]
	\pair x2, x3, [sp, #16]
	\pair x4, x5, [sp, #32]
	\pair x6, x7, [sp, #48]
	\pair d0, d1, [sp, #64]
	\pair d2, d3, [sp, #80]
	\pair d4, d5, [sp, #96]
	\pair d6, d7, [sp, #112]
	\pair x17, x18, [sp, #128]
	.endm

	.macro use_segment segment
	ldr x11, [\segment, #stackSegment_limit]
	str \segment, [x28, #g_segment]
	str x11, [x28, #g_stackLimit]
	str x11, [x28, #g_checkedLimit]
	.endm

// A stack check has failed. The function's address is in x17 and its return address in x30.
	.globl runtime.morestack
	.type runtime.morestack,@function
runtime.morestack:
	.cfi_startproc
	stp x29, x30, [sp, #-16]!
	mov x29, sp
	.cfi_def_cfa x29, 16
	.cfi_offset x29, -16
	.cfi_offset x30, -8
	ldr x9, [x28, #g_stackLimit]
	ldr x10, [x28, #g_checkedLimit]
	ldr x11, [x28, #g_captured+capturedState_sp]
	cmp x9, x10
	ccmp x11, #0, #0, eq
	b.ne 2f
1:	ldr x9, [x28, #g_segment]
	ldr x10, [x9, #stackSegment_next]
	cbz x10, 2f

	// Arguments are in registers or behind x20, so the function can run on any stack.
	str x9, [sp, #-16]!
	str x29, [x10, #stackSegment_previousSP]
	use_segment x10
	ldr x11, [x10, #stackSegment_high]
	mov sp, x11
__morestack:			// gdb follows a stack to lower addresses only through a frame of this name.
	blr x17
	.size __morestack, .-__morestack
	ldur x9, [x29, #-16]
	mov sp, x29
	use_segment x9
	ldp x29, x30, [sp], #16
	ret

2:	sub sp, sp, #144
	move_arguments stp
	mov x0, x17
	mov x1, x29
	bl runtime.handleStackCheck
	mov x9, x0
	move_arguments ldp
	mov sp, x29
	tbnz x9, #0, 1b
	ldp x29, x30, [sp], #16
	br x17
	.cfi_endproc
	.size runtime.morestack, .-runtime.morestack
