#include <stdio.h>

__attribute__((noinline)) int report(int n) {
	return printf("%d\n", n);
}
