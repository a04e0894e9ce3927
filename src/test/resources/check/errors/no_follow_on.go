package p

import "unsafe"

type Broken struct {
	Missing // ERROR "undefined: Missing"
}

func use(b Broken) int {
	argument := 1
	result := absent(argument, unsafe.Sizeof(b)) // ERROR "undefined: absent"
	result.field++
	var _ error = b
	counter := 0
	return b.promoted + result[0] + countre // ERROR "undefined: countre"
}
