#include "textflag.h"

// Valgrind knows a request by four rotations that add up to none, and an exchange of BX with itself.
TEXT ·askValgrind(SB), NOSPLIT, $0-8
	MOVQ request+0(FP), AX
	XORL DX, DX
	ROLQ $3, DI
	ROLQ $13, DI
	ROLQ $61, DI
	ROLQ $51, DI
	BYTE $0x48; BYTE $0x87; BYTE $0xdb
	RET
