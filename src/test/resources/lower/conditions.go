// Logical operators are branches, and an arm that a constant rules out is left out.
package p

const debug = false

func check(a, b bool) int {
	if debug && a {
		panic("never lowered")
	}
	if a && !b {
		return 1
	}
	return 0
}

func either(a, b bool) bool { return a || b }
