// Package double stands between the external tests and the package that they test.
package double

import "example.com/sums"

func Of(x int) int { return sums.Add(x, x) }
