package p

func f() {
	_ = x.(type)
	_ = s[1:2:]
	g(xs..., y)
	if {
	}
	for i := 0; i < 3 {
	}
	for ; ; i := 1 {
	}
	switch {
	case 1:
	label:
	case 2;
		fine()
	}
}
