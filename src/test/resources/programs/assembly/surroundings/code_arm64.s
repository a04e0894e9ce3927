#include "textflag.h"

TEXT ·goid(SB), NOSPLIT, $0-8
	MOVD 152(g), R0
	MOVD R0, ret+0(FP)
	RET

TEXT ·returnAddress(SB), NOSPLIT|NOFRAME, $0-8
	MOVD 8(R29), R0
	MOVD R0, ret+0(FP)
	RET

TEXT ·spin(SB), NOSPLIT, $0-18
	MOVD count+0(FP), R1
	MOVD ticks+8(FP), R2
	MOVD (R2), R3
	MOVD $-512, R0
fill:
	MOVD R0, (RSP)(R0)
	ADDS $8, R0
	BNE  fill
wait:
	SUBS $1, R1
	BNE  wait
	MOVD (R2), R4
	CMP  R3, R4
	CSET NE, R4
	MOVB R4, preempted+17(FP)
	MOVD $-512, R0
check:
	MOVD (RSP)(R0), R4
	CMP  R0, R4
	BNE  done
	ADDS $8, R0
	BNE  check
done:
	CSET NE, R4
	MOVB R4, overwritten+16(FP)
	RET

TEXT ·scramble(SB), NOSPLIT, $0-24
	MOVD n+0(FP), R20
	MOVD R20, ret_0+8(FP)
	JMP  finish<>(SB)

TEXT finish<>(SB), NOSPLIT, $0-24
	ADD  $1, R20, R23
	MOVD R23, ret_1+16(FP)
	RET
