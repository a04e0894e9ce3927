// Package sums is something to test.
package sums

func Add(a, b int) int { return a + b + bias }

var bias int
