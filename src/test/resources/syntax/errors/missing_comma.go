package p

var sizes = []int{
	1,
	2
}

func f(
	a int,
	b int
) {
}

func g() {
	print(1 2)
}
