package p

func f() {
	print(g(1)
	fine()
	x := a[1
	fine()
}
