package p

func f() {
	print(“hello world”)
	x := 1
	y := 2 – 1
	z​ := 3
	名前 := "世界" )
}
