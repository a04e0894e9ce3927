//go:build ugoc_none

// What runs before there is a stack, and what an interrupt enters first.

	.globl load_address
	.set load_address, 0x40200000

	.macro set register, value
	ldr x0, =\value
	msr \register, x0
	.endm

// Go code needs floating-point registers, and needs paging, without which an unaligned access is a fault.
	.text
	.globl _start
_start:
	set cpacr_el1, 3 << 20
	set vbar_el1, vectors
	set mair_el1, 0xff00		// Kind 0 is a device, and kind 1 is memory.
	set tcr_el1, 0x803519		// One half, with 39-bit addresses, pages of 4 KB and cached tables
	set ttbr0_el1, top_table
	ldr x1, =0x0060000000000401	// The first gigabyte has the devices,
	ldr x2, =0x0000000040000705	// and the second the memory, each at its own address.
	stp x1, x2, [x0]
	dsb sy
	isb
	set sctlr_el1, 0x30d01805	// paging and caches
	isb
	ldr x0, =stack_top
	mov sp, x0
	mov x29, #0			// Traces end here.
	ldr x0, =heap_start
	ldr x1, =heap_end
	bl runtime.boot

// What a Go function may overwrite.
	.macro move pair
	\pair x0, x1, [sp]
	\pair x2, x3, [sp, #16]
	\pair x4, x5, [sp, #32]
	\pair x6, x7, [sp, #48]
	\pair x8, x9, [sp, #64]
	\pair x10, x11, [sp, #80]
	\pair x12, x13, [sp, #96]
	\pair x14, x15, [sp, #112]
	\pair x16, x17, [sp, #128]
	\pair x18, x30, [sp, #144]
	.endm

	.macro move_vectors instruction
	add x0, sp, #160
	.irp n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31
	\instruction q\n, [x0], #16
	.endr
	.endm

// The entry for an interrupt of the kernel itself is the only one that is used.
	.balign 2048
vectors:
	.skip 0x280
	sub sp, sp, #160 + 512
	move stp
	move_vectors str
	bl main.timerInterrupt
	move_vectors ldr
	move ldp
	add sp, sp, #160 + 512
	eret

	.bss
	.balign 4096
top_table: .skip 4096
