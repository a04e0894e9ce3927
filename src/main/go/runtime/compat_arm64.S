// A jump, because entersyscall captures the frame of its caller.
	.section .text.runtime.entersyscallblock,"ax",@progbits
	.p2align 2
	.globl runtime.entersyscallblock
	.type runtime.entersyscallblock,@function
runtime.entersyscallblock:
	b runtime.entersyscall
	.size runtime.entersyscallblock, .-runtime.entersyscallblock
