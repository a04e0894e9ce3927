#include "textflag.h"

TEXT ·Call(SB), 0, $0-8
	MOVD closure+0(FP), R26
	MOVD (R26), R9
	CALL (R9)
	RET

TEXT double<>(SB), NOSPLIT, $0-16
	WORD  $0
	ADC   R2, R2, R2
	FMOVD F3, R0
	ADD   R0, R2
	MOVD  R2, ret+8(FP)
	RET

TEXT ·Twice(SB), NOSPLIT, $0-16
	MOVD  n+0(FP), R2
	MOVD  $-1, R0
	FMOVD R0, F3
	MOVD  $double<>+4(SB), R9
	CMP   R2, R2
	JMP   (R9)
