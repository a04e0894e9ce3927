#include "textflag.h"

TEXT ·store(SB), NOSPLIT, $0-16
	MOVQ cell+0(FP), AX
	MOVQ value+8(FP), BX
	MOVQ BX, (AX)
	RET

TEXT ·storeAnywhere(SB), NOSPLIT, $0-16
	JMP ·store(SB)

TEXT ·storeLast(SB), NOSPLIT, $0-32
	MOVQ cells_base+0(FP), AX
	MOVQ cells_len+8(FP), CX
	MOVQ value+24(FP), BX
	MOVQ BX, -8(AX)(CX*8)
	RET

TEXT ·storeNamed(SB), NOSPLIT, $0-8
	MOVQ value+0(FP), BX
	MOVQ BX, ·named+400(SB)
	RET
