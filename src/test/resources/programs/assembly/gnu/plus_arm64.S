#include "seven.h"

	.globl main.plusSeven
main.plusSeven:
	stp x29, x30, [sp, #-16]!
	mov x29, sp
	bl main.fromGo
	add x0, x0, #SEVEN
	ldp x29, x30, [sp], #16
	ret
