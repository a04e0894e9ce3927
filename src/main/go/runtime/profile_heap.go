//go:build !ugoc_minimal

package runtime

import "internal/profilerecord"

func heapRecords(inUseZero bool) []profilerecord.MemProfileRecord { return nil }
