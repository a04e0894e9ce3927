#include "textflag.h"

TEXT ·goid(SB), NOSPLIT, $0-8
	MOVQ (TLS), AX
	MOVQ TLS, CX
	MOVQ 0(CX)(TLS*1), DX
	MOVQ 152(AX), AX
	ANDQ 152(DX), AX
	ANDQ 152(g), AX
	MOVQ AX, ret+0(FP)
	RET

TEXT ·returnAddress(SB), NOSPLIT|NOFRAME, $0-8
	MOVQ 8(BP), AX
	MOVQ AX, ret+0(FP)
	RET

TEXT ·spin(SB), NOSPLIT, $0-18
	MOVQ count+0(FP), CX
	MOVQ ticks+8(FP), SI
	MOVQ (SI), DX
	MOVQ $-512, AX
fill:
	MOVQ AX, (SP)(AX*1)
	ADDQ $8, AX
	JNE  fill
wait:
	DECQ CX
	JNE  wait
	CMPQ DX, (SI)
	SETNE preempted+17(FP)
	MOVQ $-512, AX
check:
	CMPQ AX, (SP)(AX*1)
	JNE  done
	ADDQ $8, AX
	JNE  check
done:
	SETNE overwritten+16(FP)
	RET

TEXT ·scramble(SB), NOSPLIT, $0-24
	XORL AX, AX
	CPUID
	MOVQ n+0(FP), R13
	MOVQ R13, ret_0+8(FP)
	JMP  finish<>(SB)

TEXT finish<>(SB), NOSPLIT, $0-24
	LEAQ 1(R13), R15
	MOVQ R15, ret_1+16(FP)
	RET
