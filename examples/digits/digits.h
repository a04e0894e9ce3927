// Writes a number below 10000 at the start of out, which has room for 4 bytes, and returns how many digits it has.
int write_digits(unsigned char *out, unsigned value);
