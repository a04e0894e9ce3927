# A jump, because entersyscall captures the frame of its caller.
	.section .text.runtime.entersyscallblock,"ax",@progbits
	.globl runtime.entersyscallblock
	.type runtime.entersyscallblock,@function
runtime.entersyscallblock:
	jmp runtime.entersyscall
	.size runtime.entersyscallblock, .-runtime.entersyscallblock
