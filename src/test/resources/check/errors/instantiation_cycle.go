package p

func Nest[T any](depth int) { // ERROR "instantiation cycle"
	type Local struct{}
	Nest[Local](depth - 1)
}
