// Hello prints a greeting: scripts/ugoc run examples/hello.go
package main

import "fmt"

func main() {
	fmt.Println("Hello, world!")
}
