#include "textflag.h"

#define PRIME(index, value) DATA ·primes+(4*index)(SB)/4, $value

PRIME(0, 2)
PRIME(1, 3)
PRIME(2, 5)
PRIME(3, 7)
GLOBL ·primes(SB), NOPTR, $16

DATA text<>+0(SB)/6, $"a\x20\"b\";"
GLOBL text<>(SB), RODATA, $6

DATA ·motto+0(SB)/8, $text<>(SB)
DATA ·motto+8(SB)/8, $6
GLOBL ·motto(SB), NOPTR, $16
