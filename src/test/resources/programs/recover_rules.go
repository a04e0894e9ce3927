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

func main() {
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
