//go:build !ugoc_minimal

# No pause may come between disarming a card and making it dirty.
	.section ugoc_uninterrupted,"ax",@progbits

	.p2align 4
	.globl runtime.noteCard
	.type runtime.noteCard,@function
runtime.noteCard:
	movq %rdi, %r11
	.size runtime.noteCard, .-runtime.noteCard

# Takes an address in r11, and changes only that and the flags.
	.globl runtime.noteStore
	.type runtime.noteStore,@function
runtime.noteStore:
	pushq %rax
	pushq %rcx
	movq %r11, %rcx
	subq runtime.cards+cardTables_heapStart(%rip), %rcx
	movq %rcx, %rax
	shrq $const_cardShift, %rax
	cmpq runtime.cards+cardTables_mask(%rip), %rax
	ja .LoutsideHeap
	movq %rax, %r11
	cmpq $0, runtime.cards+cardTables_checkedMask(%rip)
	je .Ldirty
	movq runtime.cards+cardTables_armed(%rip), %rax
	cmpb $0, (%rax,%r11)
	je .Lnoted
	cmpl $const_phaseIdle, runtime.collector+collectorState_phase(%rip)
	jne .Ldisarm

	pushq %rdx				# Is the object old? As in objectAt and isOld.
	pushq %rsi
	movq %rcx, %rdx
	shrq $const_pageShift, %rdx
	movq runtime.cards+cardTables_pages(%rip), %rsi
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
	movq runtime.cards+cardTables_survivors(%rip), %rsi
	movq (%rsi,%rdx,8), %rdx
	btq %rcx, %rdx
	popq %rsi
	popq %rdx
	jc .Ldisarm
	movq runtime.cards+cardTables_armed(%rip), %rax
	addb $const_youngStoreCost, (%rax,%r11)
	jc .Ldisarm
.Lnoted:
	popq %rcx
	popq %rax
	ret

.LoutsideHeap:
	subq runtime.cards+cardTables_origin(%rip), %r11
	movq %r11, %rcx
	shrq $const_cardShift, %r11
	andq runtime.cards+cardTables_mask(%rip), %r11
	cmpq $0, runtime.cards+cardTables_checkedMask(%rip)
	jne 1f
	cmpq runtime.cards+cardTables_globalsSize(%rip), %rcx
	jb .Ldirty
	jmp .Lnoted
1:	movq runtime.cards+cardTables_armed(%rip), %rax
	cmpb $0, (%rax,%r11)
	je .Lnoted
	cmpq runtime.cards+cardTables_globalsSize(%rip), %rcx
	jb .Ldisarm
	movq %fs:threadLocal_goroutine, %rax	# The card is another's. No pause waits for a thread without a processor.
	cmpb $const_stateRunning, g_state(%rax)
	jne .Lnoted
	cmpq $-1, g_scan+scanState_ranIn(%rax)
	je .Lnoted

.Ldisarm:
	movq runtime.cards+cardTables_armed(%rip), %rax
	movb $0, (%rax,%r11)
.Ldirty:
	movq %r11, %rax
	shrq $6, %rax
	shlq $3, %rax
	addq runtime.cards+cardTables_dirty+dirtyCards_bits(%rip), %rax
	xorl %ecx, %ecx
	btsq %r11, %rcx
	testq %rcx, (%rax)
	jnz .Lnoted
	lock orq %rcx, (%rax)
	shrq $const_cardGroupShift, %r11
	addq runtime.cards+cardTables_dirty+dirtyCards_summary(%rip), %r11
	movb $1, (%r11)
	movq runtime.cards+cardTables_delay(%rip), %r11
	testq %r11, %r11
	jz .Lnoted
	movq %fs:threadLocal_goroutine, %rax
	cmpl $0, g_locks(%rax)
	jne .Lnoted
	popq %rcx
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
