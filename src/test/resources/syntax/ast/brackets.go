// The specification reads brackets after a type's name as an array length whenever it can.
package p

type Array [N * M]int
type Measured [len([2]int{})]int
type Generic[P *C,] int
type OfSlices[P *[]int] int
type Union[P, Q ~int | string] = int

type Fields struct {
	array [N]T
	Embedded[T]
	*pkg.Pointer `tag`
}

func unnamed(List[T], pkg.T) (int, error)
func named(a, b [N]T, rest ...T)
