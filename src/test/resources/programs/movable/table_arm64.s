#include "textflag.h"

DATA table<>(SB)/8, $·seven(SB)
GLOBL table<>(SB), RODATA, $8

TEXT ·throughTable(SB), 0, $8-16
	MOVD f+0(FP), R26
	MOVD (R26), R0
	CALL (R0)
	MOVD table<>(SB), R0
	MOVD (R0), R0
	MOVD R0, ret+8(FP)
	RET
