#include <stdlib.h>

int base;

__attribute__((constructor)) static void set_base(void) { base = atoi("40"); }

int apply(int (*function)(int), int n) { return function(n); }

// C++ replaces this, where its library is installed.
__attribute__((weak)) int caught(void) { return 2; }
