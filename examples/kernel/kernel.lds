/* Sections that are not named here, such as the runtime's tables, follow those of their kind. */
SECTIONS {
	. = load_address;
	.note : { KEEP(*(.note.pvh)) }
	.text : { *(.text .text.*) }
	.rodata : { *(.rodata .rodata.*) }
	.data : { *(.data .data.*) }
	.bss : { . = ALIGN(16); *(.bss.gates) *(.bss .bss.*) }

	stack_top = ALIGN(16) + 1M;
	heap_start = stack_top;
	heap_end = heap_start + 8M;
}
