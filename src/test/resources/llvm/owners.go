// An object stays reachable until it is read again after a call or a loop. Two reads in a row need nothing.
package owners

type File struct{ size int }

//go:noinline
func slow(n int) int { return n }

func InARow(f *File) int { return f.size * f.size }

func AfterCall(f *File) int { return slow(f.size) + f.size }

func AfterLoop(f *File) int {
	n := f.size
	for n > 9 {
		n -= 7
	}
	return n + f.size
}
