// A slice is three scalars, and an index is checked with one unsigned comparison.
package slices

func At(values []int32, index int) int32 { return values[index] }
