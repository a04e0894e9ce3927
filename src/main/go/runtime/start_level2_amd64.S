//go:build !ugoc_minimal && amd64.v2

# For start_level_amd64.S, which follows.
	.set .Lneeds_v2, 1
