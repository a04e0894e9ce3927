#include "textflag.h"

#define SYS_exit_group 231

// func entry()
TEXT ·entry(SB), NOSPLIT|NOFRAME, $0-0
	MOVL $33, DI
	MOVL $SYS_exit_group, AX
	SYSCALL
