// A value method that is called through a nil pointer panics in the words of gc, which depend on how the call is made.
package main

import "fmt"

type value struct{ n int }

func (v value) get() int { return v.n }

type getter interface{ get() int }

var unknown getter = (*value)(nil)

func generic[T getter](x T) int { return x.get() }

func try(f func()) {
	defer func() { fmt.Println(recover()) }()
	f()
}

func main() {
	var none *value
	try(func() { unknown.get() })
	try(func() {
		var known getter = none
		known.get()
	})
	try(func() { defer unknown.get() })
	try(func() { generic(none) })
	try(func() { (*value).get(none) })
}
