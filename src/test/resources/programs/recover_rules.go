// Only a function that a panic calls directly may recover it, however many wrappers stand between them.
package main

import (
	"fmt"
	"reflect"
	"runtime"
)

type catcher struct{ name string }

func (c catcher) Catch() { fmt.Println(c.name, "caught", recover()) }

type embedding struct{ *catcher }

func indirect() { fmt.Println("indirect sees", recover()) }

func through(deferred func()) {
	defer deferred()
	panic("it")
}

func nested() (result string) {
	defer func() { result += fmt.Sprint(" outer:", recover()) }()
	defer func() {
		defer func() { result += fmt.Sprint("inner:", recover()) }()
		panic("second")
	}()
	panic("first")
}

func replaced() (result any) {
	defer func() { result = []any{recover(), recover()} }()
	defer panic("newer")
	panic("older")
}

func exitSurvivesRecovery(done chan<- bool) {
	defer close(done)
	func() {
		defer func() { fmt.Println("during Goexit:", recover()) }()
		defer panic("interruption")
		runtime.Goexit()
	}()
	fmt.Println("Goexit was abandoned")
}

var escaped *int

// Each append below adds to the entry block, before the place where recovery needs the result's address.
//
//go:noinline
func amongAppends(n int) (result int) {
	escaped = &result
	defer func() { recover() }()
	var a, b, c, d, e, f []int
	a, b, c, d, e, f = append(a, n), append(b, n), append(c, n), append(d, n), append(e, n), append(f, n)
	result = a[0] + b[0] + c[0] + d[0] + e[0] + f[0]
	return a[n]
}

func main() {
	if amongAppends(2) != 12 {
		panic("lost the result")
	}
	through(catcher{"method value"}.Catch)
	through(interface{ Catch() }(embedding{&catcher{"promoted method"}}).Catch)
	through(reflect.ValueOf(catcher{"reflected method"}).Method(0).Interface().(func()))
	through(reflect.MakeFunc(reflect.TypeFor[func()](), func([]reflect.Value) []reflect.Value {
		fmt.Println("made function caught", recover())
		return nil
	}).Interface().(func()))
	through(func() {
		indirect()
		fmt.Println("direct sees", recover())
	})
	fmt.Println(nested())
	fmt.Println(replaced())

	done := make(chan bool)
	go exitSurvivesRecovery(done)
	<-done
}
