package p

func f() {
	work()
	}
	more()
	return
}

func g() {}
