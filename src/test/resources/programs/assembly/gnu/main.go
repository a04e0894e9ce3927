// GNU assembly goes through clang's preprocessor, has the convention of compiled Go, and may call Go.
//
// exit: 47
package main

import "syscall"

type doubler interface{ double() int }

type number int

func (n number) double() int { return 2 * int(n) }

var boxed doubler = number(20)

// Only assembly calls this, and only this calls the method.
func fromGo() int { return boxed.double() }

func plusSeven() int

func main() {
	syscall.Exit(plusSeven())
}
