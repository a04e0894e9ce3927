typedef struct { int width, height; } box;
int corners(void);
int area(box b);
int perimeter(const box *b);
