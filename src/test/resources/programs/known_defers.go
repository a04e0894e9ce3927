// Deferred calls keep their order and are made once, whether or not the compiler knows which are pending at a return.
package main

import "fmt"

func say(word string) { fmt.Print(word, " ") }

func earlyAndLate(early bool) {
	defer say("first")
	if early {
		return
	}
	defer say("second")
}

func sometimes(wanted bool) {
	defer say("always")
	if wanted {
		defer say("sometimes")
	}
}

// The frame must leave the chain although nothing is pending, or the later panics would find it.
func perhapsNever(wanted bool) {
	if wanted {
		defer say("perhaps")
	}
}

func panicsOnTheWayOut() (result string) {
	defer func() { result = fmt.Sprint(result, recover()) }()
	defer say("once")
	defer func() { panic("late") }()
	defer say("before")
	return "returned "
}

func jumpsBack(times int) {
again:
	defer say(fmt.Sprint(times))
	if times--; times > 0 {
		goto again
	}
}

func nilFunction() (failure any) {
	defer func() { failure = recover() }()
	var missing func()
	defer missing()
	say("body")
	return nil
}

func main() {
	for _, flag := range []bool{false, true} {
		earlyAndLate(flag)
		sometimes(flag)
		perhapsNever(flag)
		fmt.Println()
	}
	fmt.Println(panicsOnTheWayOut())
	jumpsBack(3)
	fmt.Println(nilFunction())
}
