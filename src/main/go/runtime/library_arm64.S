// Instructions that the standard library needs and Go cannot express. The overlay declares these functions.

// Registers that describe the processor. Linux answers for them when its capabilities say so.

	.section .text.runtime.readMIDR,"ax",@progbits
	.p2align 2
	.globl runtime.readMIDR
	.type runtime.readMIDR,@function
runtime.readMIDR:
	mrs x0, MIDR_EL1
	ret
	.size runtime.readMIDR, .-runtime.readMIDR

	.section .text.runtime.readISAR0,"ax",@progbits
	.p2align 2
	.globl runtime.readISAR0
	.type runtime.readISAR0,@function
runtime.readISAR0:
	mrs x0, ID_AA64ISAR0_EL1
	ret
	.size runtime.readISAR0, .-runtime.readISAR0

	.section .text.runtime.readPFR0,"ax",@progbits
	.p2align 2
	.globl runtime.readPFR0
	.type runtime.readPFR0,@function
runtime.readPFR0:
	mrs x0, ID_AA64PFR0_EL1
	ret
	.size runtime.readPFR0, .-runtime.readPFR0

// The mode of data-independent timing is bit 24 of a register that older assemblers know only by its number.

	.section .text.runtime.readDIT,"ax",@progbits
	.p2align 2
	.globl runtime.readDIT
	.type runtime.readDIT,@function
runtime.readDIT:
	mrs x0, S3_3_C4_C2_5
	ret
	.size runtime.readDIT, .-runtime.readDIT

	.section .text.runtime.writeDIT,"ax",@progbits
	.p2align 2
	.globl runtime.writeDIT
	.type runtime.writeDIT,@function
runtime.writeDIT:
	msr S3_3_C4_C2_5, x0
	dsb nsh	// No later instruction may run, even speculatively, in the old mode.
	isb
	ret
	.size runtime.writeDIT, .-runtime.writeDIT

	.section .text.runtime.publicationBarrier,"ax",@progbits
	.p2align 2
	.globl runtime.publicationBarrier
	.type runtime.publicationBarrier,@function
runtime.publicationBarrier:
	dmb ishst
	ret
	.size runtime.publicationBarrier, .-runtime.publicationBarrier
