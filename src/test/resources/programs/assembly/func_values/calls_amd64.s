#include "funcdata.h"
#include "textflag.h"

TEXT ·apply(SB), 0, $56-56
	NO_LOCAL_POINTERS
	MOVQ  f+0(FP), DX
	MOVQ  $1, AX
	MOVQ  $2, BX
	MOVQ  $3, CX
	MOVQ  $4, DI
	MOVQ  $5, SI
	MOVQ  $6, R8
	MOVSD x+8(FP), X0
	MOVQ  (DX), R12
	CALL  R12
	MOVQ  AX, a+16(FP)
	MOVQ  BX, b+24(FP)
	MOVQ  CX, c+32(FP)
	MOVB  DI, d+40(FP)
	MOVSD X0, y+48(FP)
	RET

TEXT ·jump(SB), NOSPLIT|NOFRAME, $0-0
	MOVQ ·hook(SB), DX
	JMP  (DX)

TEXT double<>(SB), NOSPLIT, $0-8
	SHLQ $1, n+0(FP)
	RET

TEXT ·twice(SB), 0, $8-16
	MOVQ n+0(FP), AX
	MOVQ AX, (SP)
	LEAQ double<>(SB), AX
	CALL AX
	MOVQ (SP), AX
	MOVQ AX, ret+8(FP)
	RET

TEXT ·idle(SB), NOSPLIT, $0-0
	RET
