// A range over []byte(text) copies nothing, also in a generic function, and still sees every write that it should.
package main

import (
	"fmt"
	"strings"
	"testing"
)

func sum[Text string | []byte](text Text) (total int) {
	for _, c := range []byte(text) {
		total += int(c)
	}
	return total
}

func overwritten[Text string | []byte](text Text, original []byte) (seen []byte) {
	for i, c := range []byte(text) {
		original[min(i+1, len(original)-1)] = '!'
		seen = append(seen, c)
	}
	return seen
}

func throughVariable[Text string | []byte](text Text) []byte {
	copied := []byte(text)
	for i := range copied {
		copied[i] = '?'
	}
	return copied
}

func main() {
	long, total := strings.Repeat("abc", 100), 0
	fmt.Println(testing.AllocsPerRun(10, func() { total = sum(long) }), total, sum([]byte(long)))

	original := []byte("abc")
	fmt.Printf("%s ", overwritten(string(original), original))
	original = []byte("abc")
	fmt.Printf("%s\n", overwritten(original, original))

	text := strings.Repeat("x", 3)
	fmt.Printf("%s %s\n", throughVariable(text), text)
}
