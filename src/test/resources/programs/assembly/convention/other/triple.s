#include "textflag.h"

TEXT ·Triple(SB), NOSPLIT, $0-16
#ifdef GOARCH_amd64
	MOVQ n+0(FP), AX
	LEAQ (AX)(AX*2), AX
	MOVQ AX, ret+8(FP)
#else
	MOVD n+0(FP), R0
	ADD  R0<<1, R0, R0
	MOVD R0, ret+8(FP)
#endif
	RET
