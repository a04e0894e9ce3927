//go:build ugoc_none

#include "textflag.h"

TEXT ·in(SB), NOSPLIT, $0-9
	MOVW port+0(FP), DX
	INB
	MOVB AX, ret+8(FP)
	RET

TEXT ·out(SB), NOSPLIT, $0-3
	MOVW port+0(FP), DX
	MOVB value+2(FP), AX
	OUTB
	RET

TEXT ·loadGates(SB), NOSPLIT, $0-8
	MOVQ description+0(FP), AX
	LIDT (AX)
	RET

TEXT ·enableInterrupts(SB), NOSPLIT, $0
	STI
	RET

TEXT ·awaitInterrupt(SB), NOSPLIT, $0
	HLT
	RET
