#include "textflag.h"

TEXT ·store(SB), NOSPLIT, $0-16
	MOVD cell+0(FP), R0
	MOVD value+8(FP), R1
	MOVD R1, (R0)
	RET

TEXT ·storeAnywhere(SB), NOSPLIT, $0-16
	JMP ·store(SB)

TEXT ·storeLast(SB), NOSPLIT, $0-32
	MOVD cells_base+0(FP), R0
	MOVD cells_len+8(FP), R2
	MOVD value+24(FP), R1
	ADD R2<<3, R0
	MOVD R1, -8(R0)
	RET

TEXT ·storeNamed(SB), NOSPLIT, $0-8
	MOVD value+0(FP), R1
	MOVD R1, ·named+400(SB)
	RET
