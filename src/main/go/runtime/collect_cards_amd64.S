//go:build !ugoc_minimal

# No pause may come between disarming a card and making it dirty.
	.section ugoc_uninterrupted,"ax",@progbits

	.p2align 4
	.globl runtime.noteCard
	.type runtime.noteCard,@function
runtime.noteCard:
	movq %rdi, %r11
	.size runtime.noteCard, .-runtime.noteCard

# Takes an address in r11, and changes only that and the flags. It needs no goroutine and no processor.
	.globl runtime.noteStore
	.type runtime.noteStore,@function
runtime.noteStore:
	pushq %rax
	shrq $const_cardShift, %r11
	andq runtime.cards+cardTables_mask(%rip), %r11
	cmpq $0, runtime.cards+cardTables_checkedMask(%rip)
	je 1f
	movq runtime.cards+cardTables_armed(%rip), %rax
	cmpb $0, (%rax,%r11)
	jne 0f
	popq %rax
	ret
0:	movb $0, (%rax,%r11)
1:	pushq %rcx
	movq %r11, %rax
	shrq $6, %rax
	shlq $3, %rax
	addq runtime.cards+cardTables_dirty+dirtyCards_bits(%rip), %rax
	xorl %ecx, %ecx
	btsq %r11, %rcx
	testq %rcx, (%rax)
	jnz 2f
	lock orq %rcx, (%rax)
	shrq $const_cardGroupShift, %r11
	addq runtime.cards+cardTables_dirty+dirtyCards_summary(%rip), %r11
	movb $1, (%r11)
	movq runtime.cards+cardTables_delay(%rip), %r11
	testq %r11, %r11
	jnz 3f
2:	popq %rcx
	popq %rax
	ret
3:	popq %rcx
	popq %rax
	jmp runtime.delayWriter
	.size runtime.noteStore, .-runtime.noteStore

# Spins r11 times, where a signal can preempt it.
	.section .text.runtime.delayWriter,"ax",@progbits
	.type runtime.delayWriter,@function
runtime.delayWriter:
	pause
	decq %r11
	jnz runtime.delayWriter
	ret
	.size runtime.delayWriter, .-runtime.delayWriter
