/* Only the code, at an address of our choice. */
SECTIONS {
	. = 0x10000 + SIZEOF_HEADERS;
	.text : { *(.text .text.*) }
	/DISCARD/ : { *(.comment) }
}
