#include "funcdata.h"
#include "textflag.h"

TEXT ·apply(SB), 0, $64-56
	NO_LOCAL_POINTERS
	MOVD  f+0(FP), R26
	MOVD  $1, R0
	MOVD  $2, R1
	MOVD  $3, R2
	MOVD  $4, R3
	MOVD  $5, R4
	MOVD  $6, R5
	FMOVD x+8(FP), F0
	MOVD  (R26), R9
	CALL  (R9)
	MOVD  R0, a+16(FP)
	MOVD  R1, b+24(FP)
	MOVD  R2, c+32(FP)
	MOVB  R3, d+40(FP)
	FMOVD F0, y+48(FP)
	RET

TEXT ·jump(SB), NOSPLIT|NOFRAME, $0-0
	MOVD ·hook(SB), R26
	MOVD (R26), R9
	JMP  (R9)

TEXT double<>(SB), NOSPLIT, $0-8
	MOVD n+0(FP), R0
	ADD  R0, R0
	MOVD R0, n+0(FP)
	RET

TEXT ·twice(SB), 0, $8-16
	MOVD n+0(FP), R0
	MOVD R0, 8(RSP)
	MOVD $double<>(SB), R1
	CALL (R1)
	MOVD 8(RSP), R0
	MOVD R0, ret+8(FP)
	RET

TEXT ·idle(SB), NOSPLIT, $0-0
	RET
