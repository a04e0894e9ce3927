//ugoc:drop index_amd64.go index_arm64.go

package bytealg

import "unsafe"

// MaxLen is the longest text that the callers leave to Index. It bounds the cost of the worst case.
var MaxLen = 64

// MaxBruteForce is the length up to which they do so without first trying IndexByte.
const MaxBruteForce = 64

// Cutover is how many false starts they accept from IndexByte in n bytes. Index has far fewer, so not many.
func Cutover(n int) int {
	return 1 + n/64
}

//go:linkname findByte runtime.findByte
//go:noescape
func findByte(data *byte, length int, wanted byte) int

//go:linkname findTriple runtime.findTriple
//go:noescape
func findTriple(data *byte, starts int, wanted *byte, middle, last int) int

func asString(b []byte) string {
	return *(*string)(unsafe.Pointer(&b))
}

func Compare(a, b []byte) int { return CompareString(asString(a), asString(b)) }

func Count(b []byte, c byte) int { return CountString(asString(b), c) }

func Index(a, b []byte) int { return IndexString(asString(a), asString(b)) }

func IndexByte(b []byte, c byte) int { return findByte(unsafe.SliceData(b), len(b), c) }

func IndexByteString(s string, c byte) int { return findByte(unsafe.StringData(s), len(s), c) }

// CountString counts in runs short enough for a byte to hold the sum, which LLVM does with one vector lane a byte.
func CountString(s string, c byte) int {
	total := 0
	for len(s) > 0 {
		run := s[:min(len(s), 224)]
		s = s[len(run):]
		var count uint8
		for i := range len(run) {
			if run[i] == c {
				count++
			}
		}
		total += int(count)
	}
	return total
}

// IndexString compares only where the first and the last byte of the wanted text and one between them all match. It
// tries another of those after each false start, and so spends most of its time with a triple that is rare in s.
func IndexString(s, wanted string) int {
	const vectorSize = 16
	last := len(wanted) - 1
	middle := last / 2
	for at := 0; at+last < len(s); at++ {
		if starts := len(s) - last - at; starts >= vectorSize {
			skipped := findTriple(unsafe.StringData(s[at:]), starts, unsafe.StringData(wanted), middle, last)
			if skipped < 0 {
				break
			}
			at += skipped
		}
		if s[at] == wanted[0] && s[at:at+len(wanted)] == wanted {
			return at
		}
		if middle++; middle >= last {
			middle = min(1, last)
		}
	}
	return -1
}
