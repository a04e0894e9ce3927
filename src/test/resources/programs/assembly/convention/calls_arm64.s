#include "textflag.h"
#include "funcdata.h"
#include "go_asm.h"
#include "relay.h"

TEXT ·boolByte(SB), NOSPLIT, $0-9
	MOVBU b+0(FP), R0
	MOVB  R0, ret+8(FP)
	RET

TEXT ·overwriteRegisters(SB), NOSPLIT, $0-0
	MOVD  $-1, R19
	MOVD  R19, R20
	MOVD  R19, R21
	MOVD  R19, R22
	MOVD  R19, R23
	MOVD  R19, R24
	MOVD  R19, R25
	MOVD  R19, R26
	FMOVD R19, F8
	FMOVD R19, F9
	FMOVD R19, F15
	RET

TEXT ·sumTo(SB), $16-16
	NO_LOCAL_POINTERS
	MOVD n+0(FP), R0
	CBZ  R0, done
	SUB  $1, R0
	MOVD R0, 8(RSP)
	BL   ·sumTo(SB)
	MOVD 16(RSP), R0
	MOVD n+0(FP), R1
	ADD  R1, R0

done:
	MOVD R0, ret+8(FP)
	RET

TEXT ·hugeFrame(SB), $1000000-16
	MOVD n+0(FP), R0
	MOVD R0, top-8(SP)
	MOVD R0, 8(RSP)
	MOVD bottom-1000000(SP), R1
	MOVD 1000000(RSP), R2
	MUL  R2, R1
	MOVD R1, ret+8(FP)
	RET

TEXT ·lastOfHuge(SB), $400008-400008
	NO_LOCAL_POINTERS
	MOVD huge_49999+399992(FP), R0
	MOVD R0, 400000(RSP)
	CALL ·goLast(SB)
	MOVD 400008(RSP), R0
	MOVD R0, ret+400000(FP)
	RET

TEXT ·countPlusStep(SB), NOSPLIT, $0-16
	MOVD r+0(FP), R0
	MOVD record_count(R0), R0
	ADD  $(const_step+record__size-16), R0
	MOVD R0, ret+8(FP)
	RET

TEXT ·tripleThenNegate(SB), $16-16
	NO_LOCAL_POINTERS
	MOVD n+0(FP), R0
	MOVD R0, 8(RSP)
	CALL example·com∕convention∕other·Triple(SB)
	MOVD 16(RSP), R0
	CALL negate<>(SB)
	MOVD R0, ret+8(FP)
	RET

// A private function may have any convention.
TEXT negate<>(SB), NOSPLIT, $0
	NEG R0, R0
	RET

TEXT ·keptAcrossCollection(SB), $0-16
	CALL ·collect(SB)
	MOVD p+0(FP), R0
	MOVD (R0), R0
	MOVD R0, ret+8(FP)
	RET

TEXT ·thirdPrime(SB), NOSPLIT, $0-8
	MOVW ·primes+8(SB), R0
	MOVD R0, ret+0(FP)
	RET
