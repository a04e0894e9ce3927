//go:build ugoc_none

// What runs before there is a stack, and what an interrupt enters first.

	.globl load_address
	.set load_address, 0x100000

// qemu starts an ELF file at the address in this note of Xen's, in 32-bit mode and without paging.
	.section .note.pvh, "a", @note
	.balign 4
	.long 4, 8, 18
	.asciz "Xen"
	.quad _start

	.text
	.code32
	.globl _start
_start:
	movl $middle_table + 3, top_table	// The first 16 MB have their own addresses, in pages of 2 MB.
	movl $bottom_table + 3, middle_table
	.irp page, 0, 1, 2, 3, 4, 5, 6, 7
	movl $(\page << 21) + 0x83, bottom_table + 8 * \page
	.endr
	movl $top_table, %eax
	movl %eax, %cr3
	movl $0x620, %eax		// 64-bit page tables, and SSE with its exceptions
	movl %eax, %cr4
	movl $0xc0000080, %ecx		// long mode
	rdmsr
	orl $0x100, %eax
	wrmsr
	movl $0x80000033, %eax		// paging, and a floating-point unit
	movl %eax, %cr0
	lgdt segments
	ljmp $8, $1f
	.code64
1:	xorl %ebp, %ebp			// Traces end here.
	movl %ebp, %ss
	movl $stack_top, %esp
	movl $heap_start, %edi
	movl $heap_end, %esi
	call runtime.boot

	.globl main.timerEntry
main.timerEntry:
	leaq 1f(%rip), %rax
	ret

// Saves what a Go function may overwrite. The processor has pushed five words on an aligned stack.
1:	.irp register, rax, rcx, rdx, rsi, rdi, r8, r9, r10, r11
	pushq %\register
	.endr
	subq $512, %rsp
	fxsave (%rsp)
	cld
	call main.timerInterrupt
	fxrstor (%rsp)
	addq $512, %rsp
	.irp register, r11, r10, r9, r8, rdi, rsi, rdx, rcx, rax
	popq %\register
	.endr
	iretq

	.bss
	.balign 4096
top_table: .skip 4096
middle_table: .skip 4096
bottom_table: .skip 4096

// The first entry is never used, so it describes the table itself. The second is for 64-bit code.
	.data
	.balign 8
segments:
	.word 15
	.long segments
	.word 0
	.quad 0x00209b0000000000
