// In a header, the brace after a name opens the body.
package p

func f() {
	if x == y {
	} else if v := g(T{}); v {
	}
	for _, v := range []T{{1}, 2: {k: 3}} {
	}
	for func() bool { return T{} == x }() {
	}
}
