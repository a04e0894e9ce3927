#include "textflag.h"
#include "table.h"

TEXT ·compare(SB), NOSPLIT, $0-33
	LDP  a+0(FP), (R0, R1)
	CMP  R1, R0
	CSET LT, R2
	CSET LO, R3
	CSEL GT, R1, R0, R0
	MOVB R2, less+16(FP)
	MOVD R0, smaller+24(FP)
	MOVB R3, below+32(FP)
	RET

TEXT ·divide(SB), NOSPLIT, $0-32
	LDP  a+0(FP), (R0, R1)
	SDIV R1, R0, R2
	REM  R1, R0
	STP  (R2, R0), quotient+16(FP)
	RET

TEXT ·multiplyAdd(SB), NOSPLIT, $0-40
	LDP   a+0(FP), (R0, R1)
	MOVD  c+16(FP), R2
	UMULH R0, R1, R3
	MADD  R0, R2, R1, R4
	CMP   R2, R4
	BHS   2(PC)
	ADD   $1, R3
	STP   (R3, R4), high+24(FP)
	RET

TEXT ·extend(SB), NOSPLIT, $0-32
	MOVD  a+0(FP), R9
	MOVB  R9, R0
	MOVW  a+0(FP), R1
	MOVHU R9, R2
	STP   (R0, R1), signed8+8(FP)
	MOVD  R2, unsigned16+24(FP)
	RET

TEXT ·shifts(SB), NOSPLIT, $0-40
	LDP   a+0(FP), (R0, R1)
	MOVBU count+16(FP), R2
	RORW  R2, R0, R3
	MOVW  R3, rotated+24(FP)
	EXTR  $52, R1, R0, R0
	MOVD  R0, joined+32(FP)
	RET

TEXT ·constants(SB), NOSPLIT, $0-16
	MOVD a+0(FP), R0
	ADD  $0x123456, R0
	EOR  $0x0123456789abcdef, R0
	ANDW $0xff00ff00, R0
	ADDW $0xd76aa478, R0
	MOVD $-5, R1
	ADD  R1, R0
	MOVD R0, ret+8(FP)
	RET

TEXT ·lookUp(SB), NOSPLIT, $0-10
	MOVD  index+0(FP), R0
	MOVD  $table<>(SB), R1
	MOVHU (R1)(R0<<1), R0
	MOVH  R0, ret+8(FP)
	RET

TEXT ·hypotenuse(SB), NOSPLIT, $0-24
	FMOVD  a+0(FP), F0
	FMOVD  b+8(FP), F1
	FMULD  F0, F0
	FMADDD F1, F0, F1, F0
	FSQRTD F0, F0
	FMOVD  $0.3, F1
	FDIVD  F1, F0
	FMOVD  $1.5, F1
	FSUBD  F1, F0, F0
	FMOVD  F0, ret+16(FP)
	RET

TEXT ·truncate(SB), NOSPLIT, $0-25
	FMOVS   a+0(FP), F0
	FMOVD   limit+8(FP), F1
	FCVTSD  F0, F0
	FCVTZSD F0, R0
	MOVD    R0, whole+16(FP)
	FCMPD   F1, F0
	CSET    GT, R0
	MOVB    R0, exceeds+24(FP)
	RET

TEXT ·sumLanes(SB), NOSPLIT, $0-32
	LDP    a+0(FP), (R0, R1)
	VLD1   (R0), [V0.S4]
	VLD1.P (R1), [V1.S4]
	VADD   V1.S4, V0.S4, V0.S4
	MOVD   $ret+16(FP), R2
	VST1   [V0.S4], (R2)
	RET

TEXT ·encoded(SB), NOSPLIT, $0-16
	MOVD a+0(FP), R0
	WORD $0xdac00c00 // rev x0, x0
	MOVD R0, ret+8(FP)
	RET

TEXT ·write(SB), NOSPLIT, $0-24
	MOVD $1, R0
	LDP  text+0(FP), (R1, R2)
	MOVD $64, R8
	SVC
	MOVD R0, ret+16(FP)
	RET
