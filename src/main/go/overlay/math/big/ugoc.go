package big

// Go keeps these two for outside packages, but declares them only beside its assembly.

func addMulVVW(sum, x []Word, factor Word) Word { return addMulVVWW(sum, sum, x, factor, 0) }

func shlVU(result, x []Word, shift uint) Word {
	if shift > 0 {
		return lshVU(result, x, shift)
	}
	copy(result, x)
	return 0
}
