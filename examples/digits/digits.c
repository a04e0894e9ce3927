#include "digits.h"

#include <stdint.h>
#include <string.h>

#define ROW(tens) tens "0" tens "1" tens "2" tens "3" tens "4" tens "5" tens "6" tens "7" tens "8" tens "9"

static const char pairs[] = ROW("0") ROW("1") ROW("2") ROW("3") ROW("4") ROW("5") ROW("6") ROW("7") ROW("8") ROW("9");

static uint32_t pair(unsigned value) {
	uint16_t two;
	memcpy(&two, pairs + 2 * value, sizeof two);
	return two;
}

int write_digits(unsigned char *out, unsigned value) {
	int count = 1 + (value >= 10) + (value >= 100) + (value >= 1000);
	// Both targets are little-endian, so the shift drops the leading zeros.
	uint32_t text = (pair(value / 100) | pair(value % 100) << 16) >> 8 * (4 - count);
	memcpy(out, &text, sizeof text);
	return count;
}
