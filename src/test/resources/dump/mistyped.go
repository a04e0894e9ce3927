package main

func f(n int) int {
	var s string = n
	return missing + n*2
}
