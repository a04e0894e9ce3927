// Only the element that is asked for is loaded, and only pointers that may be nil are checked.
package p

type inner struct{ cells [100]int }

type outer struct {
	name string
	*inner
}

var global inner

func element(o *outer, i int) int { return o.cells[i] }

func fixed() int { return global.cells[3] }

func held(m map[string]outer, key []byte) string { return m[string(key)].name }
