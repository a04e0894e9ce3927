package p

// Of the variables that are ready, the one declared first goes first.
var (
	a    = c + b
	b    = next()
	c    = next()
	d    = 3
	e, f = table[a]
	g    = 0
)

var table map[int]int

func next() int {
	d++
	return d
}
