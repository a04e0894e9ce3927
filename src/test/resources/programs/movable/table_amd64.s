#include "textflag.h"

DATA table<>(SB)/8, $·seven(SB)
GLOBL table<>(SB), RODATA, $8

TEXT ·throughTable(SB), 0, $8-16
	MOVQ f+0(FP), DX
	MOVQ (DX), AX
	CALL AX
	MOVQ table<>(SB), AX
	MOVQ (AX), AX
	MOVQ AX, ret+8(FP)
	RET
