package p

func f() {
	if ready {
		work()
}
