//go:build !ugoc_minimal

// No pause may come between disarming a card and making it dirty.
	.section ugoc_uninterrupted,"ax",@progbits

	.p2align 4
	.globl runtime.noteCard
	.type runtime.noteCard,@function
runtime.noteCard:
	mov x16, x0
	.size runtime.noteCard, .-runtime.noteCard

// Takes an address in x16, and changes only that, x17 and the flags.
	.globl runtime.noteStore
	.type runtime.noteStore,@function
runtime.noteStore:
	stp x0, x1, [sp, #-32]!
	stp x2, x3, [sp, #16]
	adrp x17, runtime.cards
	add x17, x17, :lo12:runtime.cards
	ldr x0, [x17, #cardTables_heapStart]
	sub x2, x16, x0
	ldr x0, [x17, #cardTables_mask]
	ldr x3, [x17, #cardTables_checkedMask]
	cmp x0, x2, lsr #const_cardShift
	b.lo .LoutsideHeap
	lsr x16, x2, #const_cardShift
	cbz x3, .Ldirty
	ldr x0, [x17, #cardTables_armed]
	ldrb w1, [x0, x16]
	cbz w1, .Lnoted
	adrp x3, runtime.collector+collectorState_phase
	add x3, x3, :lo12:runtime.collector+collectorState_phase
	ldar w3, [x3]
	cmp w3, #const_phaseIdle
	b.ne .Ldisarm

	lsr x0, x2, #const_pageShift		// Is the object old? As in objectAt and isOld.
	ldr x1, [x17, #cardTables_pages]
	mov x3, #page__size
	madd x3, x0, x3, x1
	ldr w3, [x3, #page_back]
	sub x0, x0, x3
	mov x3, #page__size
	madd x3, x0, x3, x1
	ldr w3, [x3, #page_reciprocal]
	sub x2, x2, x0, lsl #const_pageShift
	mul x2, x2, x3
	lsr x2, x2, #32
	add x0, x2, x0, lsl #const_pageShift-3	// The table has a bit for each 8 bytes of a page.
	lsr x0, x0, #6
	ldr x1, [x17, #cardTables_survivors]
	ldr x1, [x1, x0, lsl #3]
	lsr x1, x1, x2
	tbnz x1, #0, .Ldisarm
	ldr x0, [x17, #cardTables_armed]
	ldrb w1, [x0, x16]
	add w1, w1, #const_youngStoreCost
	tbnz w1, #8, .Ldisarm
	strb w1, [x0, x16]
.Lnoted:
	ldp x2, x3, [sp, #16]
	ldp x0, x1, [sp], #32
	ret

.LoutsideHeap:
	ldr x1, [x17, #cardTables_origin]
	sub x16, x16, x1
	ldr x1, [x17, #cardTables_globalsSize]
	cmp x16, x1
	and x16, x0, x16, lsr #const_cardShift
	cbnz x3, 1f
	b.lo .Ldirty
	b .Lnoted
1:	ldr x0, [x17, #cardTables_armed]
	ldrb w1, [x0, x16]
	cbz w1, .Lnoted
	b.lo .Ldisarm
	ldrb w1, [x28, #g_state]		// The card is another's. No pause waits for a thread without a processor.
	cmp w1, #const_stateRunning
	b.ne .Lnoted
	ldr x1, [x28, #g_scan+scanState_ranIn]
	tbnz x1, #63, .Lnoted

.Ldisarm:
	ldr x0, [x17, #cardTables_armed]
	strb wzr, [x0, x16]
.Ldirty:
	ldr x0, [x17, #cardTables_dirty+dirtyCards_bits]
	lsr x1, x16, #6
	add x0, x0, x1, lsl #3
	mov x1, #1
	lsl x1, x1, x16
	ldr x2, [x0]
	tst x2, x1
	b.ne .Lnoted
2:	ldxr x2, [x0]
	orr x2, x2, x1
	stxr w3, x2, [x0]
	cbnz w3, 2b
	ldr x0, [x17, #cardTables_dirty+dirtyCards_summary]
	lsr x16, x16, #const_cardGroupShift
	mov w1, #1
	strb w1, [x0, x16]
	ldr x16, [x17, #cardTables_delay]
	cbz x16, .Lnoted
	ldr w1, [x28, #g_locks]
	cbnz w1, .Lnoted
	ldp x2, x3, [sp, #16]
	ldp x0, x1, [sp], #32
	b runtime.delayWriter
	.size runtime.noteStore, .-runtime.noteStore

// Spins x16 times, where a signal can preempt it.
	.section .text.runtime.delayWriter,"ax",@progbits
	.p2align 2
	.type runtime.delayWriter,@function
runtime.delayWriter:
	isb
	subs x16, x16, #1
	b.ne runtime.delayWriter
	ret
	.size runtime.delayWriter, .-runtime.delayWriter
