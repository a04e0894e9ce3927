#include "textflag.h"

TEXT ·Call(SB), 0, $0-8
	MOVQ closure+0(FP), DX
	CALL (DX)
	RET

TEXT double<>(SB), NOSPLIT, $0-16
	LONG $0xcccccccc
	ADCQ CX, CX
	MOVQ X3, AX
	ADDQ AX, CX
	MOVQ CX, ret+8(FP)
	RET

TEXT ·Twice(SB), NOSPLIT, $0-16
	MOVQ n+0(FP), CX
	MOVQ $-1, AX
	MOVQ AX, X3
	LEAQ double<>+4(SB), AX
	STC
	JMP  AX
