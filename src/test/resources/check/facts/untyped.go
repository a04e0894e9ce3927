package p

func f(n uint, value any, wide int64) {
	wide = 1<<n + 2
	value = 'a'
	value = nil
	_ = n < 3
	_ = float32(0.1)
}
