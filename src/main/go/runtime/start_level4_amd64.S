//go:build !ugoc_minimal && amd64.v4

# For start_level_amd64.S, which follows.
	.set .Lneeds_v4, 1
