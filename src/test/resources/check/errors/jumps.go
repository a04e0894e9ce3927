package p

func labels(n int) {
unused: // ERROR "label unused defined and not used"
	for {
		break missing // ERROR "break label not defined"
	}
choice:
	switch n {
	case 0:
		continue choice // ERROR "invalid continue label"
	case 1:
		fallthrough // ERROR "cannot fallthrough final case"
	}
	break // ERROR "break is not in a loop"
}

func gotos() {
	goto after // ERROR "jumps over variable declaration"
	x := 1
	_ = x
after:
	goto inside // ERROR "jumps into block"
	{
	inside:
	}
	func() {
		goto after // ERROR "label after not defined"
	}()
}

func endless() int {
	for {
		select {
		default:
			break
		}
	}
}

func leaves() int {
outer:
	for {
		for {
			break outer
		}
	}
} // ERROR "missing return"

func shadowedPanic(panic func(int)) int {
	panic(1)
} // ERROR "missing return"
