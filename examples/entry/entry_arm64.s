#include "textflag.h"

#define SYS_exit_group 94

// func entry()
TEXT ·entry(SB), NOSPLIT|NOFRAME, $0-0
	MOVD $33, R0
	MOVD $SYS_exit_group, R8
	SVC
