// The package's #cgo lines apply to its assembly too.
#include <corners.h>

	.globl corners
corners:
#ifdef __x86_64__
	movl $CORNERS, %eax
#else
	mov w0, CORNERS
#endif
	ret
