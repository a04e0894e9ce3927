// Strings of every short length, which differ at every place, are ordered as their bytes are.
package main

import (
	"fmt"
	"strings"
)

func byBytes(a, b string) int {
	for i := 0; i < len(a) && i < len(b); i++ {
		if a[i] != b[i] {
			return min(max(int(a[i])-int(b[i]), -1), 1)
		}
	}
	return min(max(len(a)-len(b), -1), 1)
}

func main() {
	var texts []string
	for length := range 19 {
		for _, filler := range []string{"\x00", "m"} {
			plain := strings.Repeat(filler, length)
			texts = append(texts, plain)
			for at := range length {
				// What follows the difference, in the string and beyond its end, points the other way.
				texts = append(texts, (plain[:at] + "\x01" + strings.Repeat("\xff", 20))[:length])
				texts = append(texts, (plain[:at] + "\x80" + strings.Repeat("\x00", 20))[:length])
			}
		}
	}
	wrong := 0
	for _, a := range texts {
		for _, b := range texts {
			if want := byBytes(a, b); strings.Compare(a, b) != want || a < b != (want < 0) || a >= b != (want >= 0) {
				wrong++
			}
		}
	}
	fmt.Println(len(texts), "texts,", wrong, "wrong")
}
