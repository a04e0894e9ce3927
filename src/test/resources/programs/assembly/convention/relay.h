#define RELAY(from, to, size) \
TEXT from(SB), NOSPLIT, $0-size; \
	JMP to(SB)

RELAY(·relayMixed, ·goMixed, 128)
RELAY(·relayMany, ·goMany, 176)
RELAY(·relayArrays, ·goArrays, 285)
