package runtime

// UTF-8 spreads the bits of a rune over one to four bytes:
//
//	up to U+007F    0xxxxxxx
//	up to U+07FF    110xxxxx 10xxxxxx
//	up to U+FFFF    1110xxxx 10xxxxxx 10xxxxxx
//	up to U+10FFFF  11110xxx 10xxxxxx 10xxxxxx 10xxxxxx
//
// Only the shortest form is valid, and the surrogates of UTF-16 have none.

const replacementRune = '\uFFFD'

func isEncodable(r rune) bool {
	return uint32(r) <= 0x10FFFF && r&^0x7FF != 0xD800
}

func encodedLength(r rune) int {
	switch {
	case uint32(r) < 0x80:
		return 1
	case uint32(r) < 0x800:
		return 2
	case r < 0x10000 || !isEncodable(r):
		return 3
	}
	return 4
}

// encodeRune writes a rune, or the replacement for an invalid one, and returns the number of bytes.
func encodeRune(to []byte, r rune) int {
	length := encodedLength(r)
	if length == 1 {
		to[0] = byte(r)
		return 1
	}
	if !isEncodable(r) {
		r = replacementRune
	}
	for i := length - 1; i > 0; i-- {
		to[i] = 0x80 | byte(r)&0x3F
		r >>= 6
	}
	to[0] = ^(byte(0xFF) >> length) | byte(r)
	return length
}

// decoderune decodes the rune that starts at s[at], which is not ASCII. An invalid byte counts as one rune.
func decoderune(s string, at int) (r rune, next int) {
	lead := s[at]
	length := 2
	if lead >= 0xF0 {
		length = 4
	} else if lead >= 0xE0 {
		length = 3
	}
	if lead < 0xC0 || lead >= 0xF8 || length > len(s)-at {
		return replacementRune, at + 1
	}
	r = rune(lead & (0x7F >> length))
	for i := 1; i < length; i++ {
		payload := s[at+i] ^ 0x80
		if payload > 0x3F {
			return replacementRune, at + 1
		}
		r = r<<6 | rune(payload)
	}
	if !isEncodable(r) || encodedLength(r) != length {
		return replacementRune, at + 1
	}
	return r, at + length
}
