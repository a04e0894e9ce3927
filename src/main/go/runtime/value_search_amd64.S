# Comparing and searching bytes, 16 or 32 at a time. No load touches a page that holds none of the bytes.

# Moves %rcx on by 64 equal bytes at a time, until it has reached %r8. A narrow loop then finds any difference again.
	.macro skip_equal
10:	vmovups (%rdi,%rcx), %ymm0
	vmovups 32(%rdi,%rcx), %ymm1
	vpxor (%rsi,%rcx), %ymm0, %ymm0
	vpxor 32(%rsi,%rcx), %ymm1, %ymm1
	vpor %ymm1, %ymm0, %ymm0
	vptest %ymm0, %ymm0
	jnz 11f
	addq $64, %rcx
	cmpq %r8, %rcx
	jb 10b
11:	vzeroupper
	.endm

	.section .text.memcmp,"ax",@progbits
	.p2align 4
	.globl memcmp
	.type memcmp,@function
memcmp:
	cmpq $16, %rdx
	jae 4f
	cmpl $8, %edx
	jb 2f
	movq (%rdi), %rax
	movq (%rsi), %rcx
	cmpq %rcx, %rax
	jne 1f
	movq -8(%rdi,%rdx), %rax
	movq -8(%rsi,%rdx), %rcx
1:	bswapq %rax	# Makes the first byte the most significant.
	bswapq %rcx
	cmpq %rcx, %rax
	seta %al
	sbbb $0, %al
	movsbl %al, %eax
	ret
2:	cmpl $4, %edx
	jb 3f
	movl -4(%rdi,%rdx), %eax
	movl -4(%rsi,%rdx), %ecx
	shlq $32, %rax
	shlq $32, %rcx
	movl (%rdi), %edi
	movl (%rsi), %esi
	orq %rdi, %rax
	orq %rsi, %rcx
	jmp 1b
3:	xorl %eax, %eax
	xorl %ecx, %ecx
0:	cmpq %rdx, %rcx
	je 9f
	movzbl (%rdi,%rcx), %eax
	movzbl (%rsi,%rcx), %r8d
	incl %ecx
	subl %r8d, %eax
	jz 0b
9:	ret
4:	subq $16, %rdx	# Where the last vector starts.
	xorl %ecx, %ecx
	cmpq $256, %rdx
	jae 7f
5:	movups (%rdi,%rcx), %xmm0
	movups (%rsi,%rcx), %xmm1
	pcmpeqb %xmm1, %xmm0
	pmovmskb %xmm0, %eax
	xorl $0xFFFF, %eax
	jnz 6f
	cmpq %rdx, %rcx
	je 9b
	addq $16, %rcx
	cmpq %rdx, %rcx
	jbe 5b
	movq %rdx, %rcx
	jmp 5b
6:	bsfl %eax, %eax
	addq %rax, %rcx
	movzbl (%rdi,%rcx), %eax
	movzbl (%rsi,%rcx), %ecx
	subl %ecx, %eax
	ret
7:	cmpb $0, runtime.hasAVX2(%rip)
	je 5b
	leaq -64(%rdx), %r8
	skip_equal
	jmp 5b
	.size memcmp, .-memcmp

# bcmp returns 0 if the blocks are equal, and any other number if not.
	.section .text.bcmp,"ax",@progbits
	.p2align 4
	.globl bcmp
	.type bcmp,@function
bcmp:
	cmpq $16, %rdx
	ja 3f
	cmpl $8, %edx
	jb 1f
	movq (%rdi), %rcx
	movq -8(%rdi,%rdx), %rdi
	xorq (%rsi), %rcx
	xorq -8(%rsi,%rdx), %rdi
	xorl %eax, %eax
	orq %rdi, %rcx
	setnz %al
	ret
1:	cmpl $4, %edx
	jb 2f
	movl (%rdi), %eax
	movl -4(%rdi,%rdx), %ecx
	xorl (%rsi), %eax
	xorl -4(%rsi,%rdx), %ecx
	orl %ecx, %eax
	ret
2:	xorl %eax, %eax
	testl %edx, %edx
	jz 0f
	movb (%rdi), %al
	xorb (%rsi), %al
	movzbl -1(%rdi,%rdx), %ecx
	xorb -1(%rsi,%rdx), %cl
	orl %ecx, %eax
	shrl %edx
	movzbl (%rdi,%rdx), %ecx
	xorb (%rsi,%rdx), %cl
	orl %ecx, %eax
0:	ret
3:	xorl %eax, %eax
	cmpq %rsi, %rdi
	je 0b
	xorl %ecx, %ecx
	cmpq $128, %rdx
	jb 5f
	cmpb $0, runtime.hasAVX2(%rip)
	je 5f
	leaq -64(%rdx), %r8
	skip_equal
5:	subq $16, %rdx
6:	cmpq %rdx, %rcx
	cmovaq %rdx, %rcx
	movups (%rdi,%rcx), %xmm0
	movups (%rsi,%rcx), %xmm1
	pcmpeqb %xmm1, %xmm0
	pmovmskb %xmm0, %eax
	xorl $0xFFFF, %eax
	jnz 0b
	cmpq %rdx, %rcx
	leaq 16(%rcx), %rcx
	jne 6b
	ret
	.size bcmp, .-bcmp

# Fills a vector with the low byte of a register.
.macro spread from, to
	movd \from, \to
	punpcklbw \to, \to
	punpcklwd \to, \to
	pshufd $0, \to, \to
.endm

# func findByte(data *byte, length int, wanted byte) int
	.section .text.runtime.findByte,"ax",@progbits
	.p2align 4
	.globl runtime.findByte
	.type runtime.findByte,@function
runtime.findByte:
	testq %rsi, %rsi
	jz 4f
	spread %edx, %xmm0
	movq %rdi, %rdx	# Aligned loads cannot cross into another page. The first one may start before the data.
	andq $-16, %rdx
	movl %edi, %ecx
	andl $15, %ecx
	movaps (%rdx), %xmm1
	pcmpeqb %xmm0, %xmm1
	pmovmskb %xmm1, %eax
	shrl %cl, %eax
	subq %rdi, %rdx	# From here on, the offset of the current vector.
	bsfl %eax, %eax
	jnz 3f
	cmpq $128, %rsi
	jb 1f
	cmpb $0, runtime.hasAVX2(%rip)
	je 1f
	vinserti128 $1, %xmm0, %ymm0, %ymm3
	leaq -80(%rsi), %r8
5:	vpcmpeqb 16(%rdi,%rdx), %ymm3, %ymm1
	vpcmpeqb 48(%rdi,%rdx), %ymm3, %ymm2
	vpor %ymm2, %ymm1, %ymm1
	vpmovmskb %ymm1, %eax
	testl %eax, %eax
	jnz 6f	# The narrow loop finds the byte again.
	addq $64, %rdx
	cmpq %r8, %rdx
	jle 5b
6:	vzeroupper
1:	addq $16, %rdx
	cmpq %rsi, %rdx
	jge 4f
	movaps (%rdi,%rdx), %xmm1
	pcmpeqb %xmm0, %xmm1
	pmovmskb %xmm1, %eax
	testl %eax, %eax
	jz 1b
	bsfl %eax, %eax
	addq %rdx, %rax
3:	cmpq %rsi, %rax
	jae 4f
	ret
4:	movq $-1, %rax
	ret
	.size runtime.findByte, .-runtime.findByte

# func findTriple(data *byte, starts int, wanted *byte, middle, last int) int
# Returns the least i below starts, which is at least 16, where the bytes at 0, middle and last are wanted's; or -1.
	.section .text.runtime.findTriple,"ax",@progbits
	.p2align 4
	.globl runtime.findTriple
	.type runtime.findTriple,@function
runtime.findTriple:
	movzbl (%rdx), %eax
	spread %eax, %xmm0
	movzbl (%rdx,%rcx), %eax
	spread %eax, %xmm1
	movzbl (%rdx,%r8), %eax
	spread %eax, %xmm4
	leaq (%rdi,%rcx), %rdx
	addq %rdi, %r8
	subq $16, %rsi
	xorl %ecx, %ecx
1:	movups (%rdi,%rcx), %xmm2
	movups (%rdx,%rcx), %xmm3
	movups (%r8,%rcx), %xmm5
	pcmpeqb %xmm0, %xmm2
	pcmpeqb %xmm1, %xmm3
	pcmpeqb %xmm4, %xmm5
	pand %xmm3, %xmm2
	pand %xmm5, %xmm2
	pmovmskb %xmm2, %eax
	testl %eax, %eax
	jnz 2f
	addq $16, %rcx
	cmpq %rsi, %rcx
	jbe 1b
	leaq -16(%rcx), %rax
	movq %rsi, %rcx
	cmpq %rsi, %rax
	jne 1b
	movq $-1, %rax
	ret
2:	bsfl %eax, %eax
	addq %rcx, %rax
	ret
	.size runtime.findTriple, .-runtime.findTriple
