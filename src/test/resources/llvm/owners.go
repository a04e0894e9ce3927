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

type handle struct{ file *File }

// The loop takes the pointer out of something else, which is kept in its place.
func Through(wrapped handle, listed []*File, boxed any) (n int) {
	for n < 100 {
		n += wrapped.file.size + listed[0].size + boxed.(*File).size
	}
	return n
}

// No way to the second read passes the call.
func OnAnotherWay(f *File) int {
	if f.size > 9 {
		return slow(1)
	}
	return f.size
}

// A comparison writes nothing, but may take as long as a call.
func AfterComparison(f *File, left, right string) int {
	if size := f.size; left == right {
		return size + f.size
	}
	return 0
}
