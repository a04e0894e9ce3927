package p

func f()
{
	g()
}

func g() {
	if ready
	{
	}
	for i := 0; i < 3; i++
	{
	}
	if ready {
	}
	else {
	}
}
