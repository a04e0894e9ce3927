// Measures a call from C into Go: see docs/build-modes.md.

#include <stdio.h>
#include <time.h>

#include "libexample.h"

int main(void) {
	enum { CALLS = 20000000 };
	int sum = Add(0, 0); // The first call waits for the runtime.
	struct timespec start, end;
	clock_gettime(CLOCK_MONOTONIC, &start);
	for (int i = 0; i < CALLS; i++) {
		sum = Add(sum, 1);
	}
	clock_gettime(CLOCK_MONOTONIC, &end);
	printf("%.1f ns a call\n", ((end.tv_sec - start.tv_sec) * 1e9 + (end.tv_nsec - start.tv_nsec)) / CALLS);
	return sum != CALLS;
}
