//go:build !ugoc_minimal && amd64.v3

# For start_level_amd64.S, which follows.
	.set .Lneeds_v3, 1
