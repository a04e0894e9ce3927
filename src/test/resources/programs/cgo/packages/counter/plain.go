//go:build !cgo

package counter

const Kind = "plain"

func Next() int { return 0 }
