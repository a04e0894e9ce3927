// The body of the loop is a function; a return in it sets the result and leaves by way of an exit number.
package p

func first(each func(func(int) bool)) int {
	for n := range each {
		if n > 0 {
			return n
		}
	}
	return -1
}
