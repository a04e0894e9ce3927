#include "textflag.h"

#ifdef GOARCH_amd64
#define MOVD MOVQ
#define R0 AX
#endif

// The same lines serve both targets.
TEXT ·load(SB), NOSPLIT, $0-16
	MOVD p+0(FP), R0
	MOVD (R0), R0
	MOVD R0, ret+8(FP)
	RET
