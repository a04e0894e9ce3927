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
	pushq %rcx
	movq %r11, %rcx
	shrq $const_cardShift, %r11
	andq runtime.cards+cardTables_mask(%rip), %r11
	cmpq $0, runtime.cards+cardTables_checkedMask(%rip)
	je 2f
	movq runtime.cards+cardTables_armed(%rip), %rax
	cmpb $0, (%rax,%r11)
	je 3f

	cmpl $const_phaseIdle, runtime.collector+collectorState_phase(%rip)
	jne 1f
	pushq %rdx
	pushq %rsi
	movabsq $const_heapStart, %rdx
	subq %rdx, %rcx
	movq %rcx, %rdx
	shrq $const_pageShift, %rdx
	movl runtime.heap+heapState_usedPages(%rip), %esi
	cmpq %rsi, %rdx
	jae 0f
	movabsq $const_pageTable, %rsi		# As in objectAt and isOld.
	imulq $page__size, %rdx, %rax
	subl page_back(%rsi,%rax), %edx
	imulq $page__size, %rdx, %rax
	movl page_reciprocal(%rsi,%rax), %eax
	shlq $const_pageShift, %rdx
	subq %rdx, %rcx
	imulq %rax, %rcx
	shrq $32, %rcx
	shrq $3, %rdx				# The table has a bit for each 8 bytes of a page.
	addq %rcx, %rdx
	shrq $6, %rdx
	movabsq $const_survivorTable, %rsi
	movq (%rsi,%rdx,8), %rdx
	movq runtime.cards+cardTables_armed(%rip), %rax
	btq %rcx, %rdx
	jc 0f
	addb $const_youngStoreCost, (%rax,%r11)
	jc 0f
	popq %rsi
	popq %rdx
	jmp 3f
0:	popq %rsi
	popq %rdx

1:	movb $0, (%rax,%r11)
2:	movq %r11, %rax
	shrq $6, %rax
	shlq $3, %rax
	addq runtime.cards+cardTables_dirty+dirtyCards_bits(%rip), %rax
	xorl %ecx, %ecx
	btsq %r11, %rcx
	testq %rcx, (%rax)
	jnz 3f
	lock orq %rcx, (%rax)
	shrq $const_cardGroupShift, %r11
	addq runtime.cards+cardTables_dirty+dirtyCards_summary(%rip), %r11
	movb $1, (%r11)
	movq runtime.cards+cardTables_delay(%rip), %r11
	testq %r11, %r11
	jnz 4f
3:	popq %rcx
	popq %rax
	ret
4:	popq %rcx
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
