#include "funcdata.h"

TEXT ·callWith(SB), 0, $8-8
	NO_LOCAL_POINTERS
	MOVQ framePointer+0(FP), BP
	CALL ·callee(SB)
	RET
