// A generic function is lowered once, with its type parameters in its types.
package p

type measured interface{ size() int }

func total[T measured](items []T) (sum int) {
	for _, item := range items {
		sum += item.size()
	}
	return
}

func double[N ~int | ~float64](n N) any { return n * 2 }

var doubleInt = double[int]
