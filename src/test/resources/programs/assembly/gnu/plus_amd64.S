#include "seven.h"

	.globl main.plusSeven
main.plusSeven:
	pushq %rbp
	movq %rsp, %rbp
	call main.fromGo
	addq $SEVEN, %rax
	popq %rbp
	ret
