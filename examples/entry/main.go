// Entry is a program that starts at an assembly stub, which exits with status 33. Neither the runtime nor main runs.
//
//	ugoc build -ldflags='-E=main.entry -s'
package main

func entry()

func main() {
	println("built without -E, so main ran")
}
