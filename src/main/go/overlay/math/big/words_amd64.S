# The inner loops of arithmetic on long numbers. ugoc_amd64.go declares them and explains their arguments.

.macro words_function name
	.section ".text.math/big.\name","ax",@progbits
	.p2align 4
	.globl "math/big.\name"
	.type "math/big.\name",@function
"math/big.\name":
.endm

# Neither lea nor dec touches the carry flag.
.macro carry_words operation, count, indexes:vararg
	.irp n, \indexes
	movq 8*\n(%rsi), %rax
	\operation 8*\n(%rdx), %rax
	movq %rax, 8*\n(%rdi)
	.endr
	leaq 8*\count(%rsi), %rsi
	leaq 8*\count(%rdx), %rdx
	leaq 8*\count(%rdi), %rdi
.endm

.macro carry_loop operation
	movq %rcx, %r8
	shrq $2, %r8
	andl $3, %ecx	# This clears the carry.
	jz 2f
1:	carry_words \operation, 1, 0
	decq %rcx
	jnz 1b
2:	incq %r8
	jmp 4f
3:	carry_words \operation, 4, 0, 1, 2, 3
4:	decq %r8
	jnz 3b
	setc %al
	movzbl %al, %eax
	ret
.endm

words_function addWords
	carry_loop adcq
	.size "math/big.addWords", .-"math/big.addWords"

words_function subtractWords
	carry_loop sbbq
	.size "math/big.subtractWords", .-"math/big.subtractWords"

# Two chains of additions run side by side, one in the carry flag and one in the overflow flag. Both end in rax.
.macro product_words accumulates, count, indexes:vararg
	xorl %r9d, %r9d
	.irp n, \indexes
	mulxq 8*\n(%r10), %r8, %r11
	adcxq %rax, %r8
	.if \accumulates
	adoxq 8*\n(%rsi), %r8
	.endif
	movq %r8, 8*\n(%rdi)
	movq %r11, %rax
	.endr
	adcxq %r9, %rax
	.if \accumulates
	adoxq %r9, %rax
	addq $8*\count, %rsi
	.endif
	addq $8*\count, %r10
	addq $8*\count, %rdi
.endm

.macro product_loop accumulates
	movq %rdx, %r10
	movq %r8, %rdx	# mulx takes its factor from here.
	movq %r9, %rax
	subq $8, %rcx
	jb 2f
1:	product_words \accumulates, 8, 0, 1, 2, 3, 4, 5, 6, 7
	subq $8, %rcx
	jae 1b
2:	testb $4, %cl
	jz 3f
	product_words \accumulates, 4, 0, 1, 2, 3
3:	testb $2, %cl
	jz 4f
	product_words \accumulates, 2, 0, 1
4:	testb $1, %cl
	jz 5f
	product_words \accumulates, 1, 0
5:	ret
.endm

words_function multiplyWords
	product_loop 0
	.size "math/big.multiplyWords", .-"math/big.multiplyWords"

words_function accumulateWords
	product_loop 1
	.size "math/big.accumulateWords", .-"math/big.accumulateWords"
