//go:build !ugoc_minimal

# func setTrapFlag(flag uintptr)
	.section .text.runtime.setTrapFlag,"ax",@progbits
	.globl runtime.setTrapFlag
	.type runtime.setTrapFlag,@function
runtime.setTrapFlag:
	pushfq
	andq $~0x100, (%rsp)
	orq %rdi, (%rsp)
	popfq
	ret
	.size runtime.setTrapFlag, .-runtime.setTrapFlag
