DATA table<>+0(SB)/2, $'a'
DATA table<>+2(SB)/2, $017
DATA table<>+4(SB)/2, $(1<<15 | 7&3)
GLOBL table<>(SB), RODATA|NOPTR, $6
