#include <shapes.h>

int area(box b) { return b.width * b.height; }
int perimeter(const box *b) { return 2 * (b->width + b->height); }
