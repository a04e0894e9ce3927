package p

func first(values []int) {
	for range values {
		if ready {
			work()
	}
}

func (t T) second() {
	x := 1 +* / 2
}
