// Packages are initialized in gc's order, which does not wait for a package that has nothing to do.
package main

import (
	"fmt"

	_ "example.com/order/a"
	_ "example.com/order/a-b"
	_ "example.com/order/b"
	_ "example.com/order/c"
	_ "example.com/order/d"
	"example.com/order/log"
)

func main() { fmt.Println(log.Names) }
