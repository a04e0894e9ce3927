#include "textflag.h"
#include "table.h"

TEXT ·compare(SB), NOSPLIT, $0-33
	MOVQ    a+0(FP), AX
	MOVQ    b+8(FP), BX
	CMPQ    AX, BX
	SETLT   less+16(FP)
	SETCS   SI
	CMOVQGT BX, AX
	MOVQ    AX, smaller+24(FP)
	MOVB    SI, below+32(FP)
	RET

TEXT ·divide(SB), NOSPLIT, $0-32
	MOVQ  a+0(FP), AX
	CQO
	IDIVQ b+8(FP)
	MOVQ  AX, quotient+16(FP)
	MOVQ  DX, remainder+24(FP)
	RET

// FP stays right while the stack pointer moves.
TEXT ·multiplyAdd(SB), NOSPLIT, $0-40
	PUSHQ BX
	MOVQ  a+0(FP), AX
	MULQ  b+8(FP)
	POPQ  BX
	ADDQ  c+16(FP), AX
	JCC   2(PC)
	INCQ  DX
	MOVQ  DX, high+24(FP)
	MOVQ  AX, low+32(FP)
	RET

TEXT ·extend(SB), NOSPLIT, $0-32
	MOVQ    a+0(FP), R9
	MOVBQSX R9, AX
	MOVLQSX R9, BX
	MOVWQZX R9, CX
	MOVQ    AX, signed8+8(FP)
	MOVQ    BX, signed32+16(FP)
	MOVQ    CX, unsigned16+24(FP)
	RET

TEXT ·shifts(SB), NOSPLIT, $0-40
	MOVL a+0(FP), AX
	MOVB count+16(FP), CX
	RORL CX, AX
	MOVL AX, rotated+24(FP)
	MOVQ a+0(FP), AX
	MOVQ b+8(FP), BX
	SHLQ $12, BX, AX
	MOVQ AX, joined+32(FP)
	RET

TEXT ·constants(SB), NOSPLIT, $0-16
	MOVQ a+0(FP), AX
	ADDQ $0x123456, AX
	MOVQ $0x0123456789abcdef, BX
	XORQ BX, AX
	ANDL $0xff00ff00, AX
	LEAL 0xd76aa478(AX), AX
	ADDQ $-5, AX
	MOVQ AX, ret+8(FP)
	RET

TEXT ·lookUp(SB), NOSPLIT, $0-10
	MOVQ index+0(FP), AX
	MOVQ $table<>(SB), BX
	MOVW (BX)(AX*2), AX
	MOVW AX, ret+8(FP)
	RET

TEXT ·hypotenuse(SB), NOSPLIT, $0-24
	MOVSD  a+0(FP), X0
	MOVSD  b+8(FP), X1
	MULSD  X0, X0
	MULSD  X1, X1
	ADDSD  X1, X0
	SQRTSD X0, X0
	DIVSD  $0.3, X0
	ADDSD  $(-1.5), X0
	MOVSD  X0, ret+16(FP)
	RET

TEXT ·truncate(SB), NOSPLIT, $0-25
	CVTSS2SD  a+0(FP), X0
	CVTTSD2SQ X0, AX
	MOVQ      AX, whole+16(FP)
	UCOMISD   limit+8(FP), X0
	SETHI     exceeds+24(FP)
	RET

TEXT ·sumLanes(SB), NOSPLIT, $0-32
	MOVQ  a+0(FP), AX
	MOVQ  b+8(FP), BX
	MOVOU (AX), X0
	MOVOU (BX), X1
	PADDL X1, X0
	MOVUPS X0, ret+16(FP)
	RET

TEXT ·encoded(SB), NOSPLIT, $0-16
	MOVQ a+0(FP), AX
	WORD $0x0f48; BYTE $0xc8 // bswap %rax
	MOVQ AX, ret+8(FP)
	RET

TEXT ·write(SB), NOSPLIT, $0-24
	MOVL $1, AX
	MOVL $1, DI
	MOVQ text_base+0(FP), SI
	MOVQ text_len+8(FP), DX
	SYSCALL
	MOVQ AX, ret+16(FP)
	RET
