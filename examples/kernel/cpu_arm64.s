//go:build ugoc_none

#include "textflag.h"

TEXT ·timerFrequency(SB), NOSPLIT, $0-8
	MRS  CNTFRQ_EL0, R0
	MOVD R0, ret+0(FP)
	RET

TEXT ·setTimer(SB), NOSPLIT, $0-8
	MOVD cycles+0(FP), R0
	MSR  R0, CNTV_TVAL_EL0
	MOVD $1, R0
	MSR  R0, CNTV_CTL_EL0
	ISB  $15
	RET

TEXT ·askDebugger(SB), NOSPLIT, $0-16
	MOVD operation+0(FP), R0
	MOVD arguments+8(FP), R1
	HLT  $0xf000
	RET

TEXT ·enableInterrupts(SB), NOSPLIT, $0
	MSR $2, DAIFClr
	RET

TEXT ·awaitInterrupt(SB), NOSPLIT, $0
	WFI
	RET
