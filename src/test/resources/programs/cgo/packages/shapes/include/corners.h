#define CORNERS (SIDES)
