package main

// int report(int n);
//
// __attribute__((noinline)) static int twice(int n) {
// 	return report(2 * n) + 1;
// }
import "C"

func main() {
	println(C.twice(21))
}
