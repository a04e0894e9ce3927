// An append that is stored where its slice came from writes only the length, unless that could be told.
package main

type buffer struct {
	bytes []byte
	inner *buffer
}

type tree struct {
	value int
	kids  []tree
}

type chain struct {
	next  *chain
	links []*chain
}

var names []string

//go:noinline
func (b *buffer) add(text string) {
	b.inner.bytes = append(b.inner.bytes, text...)
	b.inner.bytes = append(b.inner.bytes, '.')
	b.bytes = append(b.bytes, make([]byte, len(text))...)
}

//go:noinline
func readBetween(b *buffer) (old []byte) {
	longer := append(b.bytes, 1)
	old = b.bytes
	b.bytes = longer
	return old
}

//go:noinline
func writeBetween(b *buffer, other []byte) {
	old := b.bytes
	b.bytes = other
	b.bytes = append(old, 2)
}

//go:noinline
func toAnother(from, to *buffer) { to.bytes = append(from.bytes, 3) }

//go:noinline
func replaceInner(b, other *buffer) {
	longer := append(b.inner.bytes, 4)
	b.inner = other
	b.inner.bytes = longer
}

//go:noinline
func overItself(t *tree) {
	longer := append(t.kids, tree{value: 7})
	t.kids = longer
}

//go:noinline
func overItsWay(first *[1]*chain, other *chain) {
	longer := append(first[0].links, other)
	first[0].links = longer
}

func main() {
	b := &buffer{inner: &buffer{}}
	for _, word := range []string{"a", "", "longer word", "than the first array holds"} {
		b.add(word)
		names = append(names, word)
	}
	expect(string(b.inner.bytes) == "a..longer word.than the first array holds." && len(b.bytes) == 38 && len(names) == 4)

	b.bytes = make([]byte, 1)
	old := readBetween(b)
	expect(len(old) == 1 && cap(old) == 1 && len(b.bytes) == 2 && &old[0] != &b.bytes[0])

	b.bytes = append(make([]byte, 0, 8), 9)
	writeBetween(b, []byte{5})
	expect(string(b.bytes) == "\x09\x02")

	other := &buffer{}
	toAnother(b, other)
	expect(string(other.bytes) == "\x09\x02\x03" && len(b.bytes) == 2)

	b.inner.bytes = b.inner.bytes[:1]
	replaceInner(b, other)
	expect(string(other.bytes) == "a\x04")

	trees := make([]tree, 2)
	trees[1].kids = trees[:1]
	overItself(&trees[1])
	expect(trees[1].value == 7 && len(trees[1].kids) == 2 && &trees[1].kids[0] == &trees[0])

	first, second := new([1]*chain), new(chain)
	first[0] = &chain{links: first[:0]}
	overItsWay(first, second)
	expect(first[0] == second && len(second.links) == 1 && second.links[0] == second)
}

var checks int

func expect(holds bool) {
	if checks++; !holds {
		println("check", checks, "fails")
		panic("wrong")
	}
}
