#include "textflag.h"
#include "funcdata.h"
#include "go_asm.h"
#include "relay.h"

TEXT ·boolByte(SB), NOSPLIT, $0-9
	MOVB b+0(FP), AX
	MOVB AX, ret+8(FP)
	RET

TEXT ·overwriteRegisters(SB), NOSPLIT, $8-0
	MOVQ $-1, BX
	MOVQ BX, BP
	MOVQ BX, R12
	MOVQ BX, R13
	MOVQ BX, R14
	MOVQ BX, R15
	MOVQ BX, X15
	RET

TEXT ·sumTo(SB), $16-16
	NO_LOCAL_POINTERS
	MOVQ  n+0(FP), AX
	TESTQ AX, AX
	JZ    done
	DECQ  AX
	MOVQ  AX, (SP)
	CALL  ·sumTo(SB)
	MOVQ  8(SP), AX
	ADDQ  n+0(FP), AX

done:
	MOVQ AX, ret+8(FP)
	RET

TEXT ·hugeFrame(SB), $1000000-16
	MOVQ n+0(FP), AX
	MOVQ AX, top-8(SP)
	MOVQ AX, 0(SP)
	MOVQ bottom-1000000(SP), BX
	IMULQ 999992(SP), BX
	MOVQ BX, ret+8(FP)
	RET

TEXT ·lastOfHuge(SB), $400008-400008
	NO_LOCAL_POINTERS
	MOVQ huge_49999+399992(FP), AX
	MOVQ AX, 399992(SP)
	CALL ·goLast(SB)
	MOVQ 400000(SP), AX
	MOVQ AX, ret+400000(FP)
	RET

TEXT ·countPlusStep(SB), NOSPLIT, $0-16
	MOVQ r+0(FP), AX
	MOVQ record_count(AX), AX
	ADDQ $(const_step+record__size-16), AX
	MOVQ AX, ret+8(FP)
	RET

TEXT ·tripleThenNegate(SB), $16-16
	NO_LOCAL_POINTERS
	MOVQ n+0(FP), AX
	MOVQ AX, (SP)
	CALL example·com∕convention∕other·Triple(SB)
	MOVQ 8(SP), AX
	CALL negate<>(SB)
	MOVQ AX, ret+8(FP)
	RET

// A private function may have any convention.
TEXT negate<>(SB), NOSPLIT, $0
	NEGQ AX
	RET

TEXT ·keptAcrossCollection(SB), $0-16
	CALL ·collect(SB)
	MOVQ p+0(FP), AX
	MOVQ (AX), AX
	MOVQ AX, ret+8(FP)
	RET

TEXT ·thirdPrime(SB), NOSPLIT, $0-8
	MOVLQSX ·primes+8(SB), AX
	MOVQ    AX, ret+0(FP)
	RET
