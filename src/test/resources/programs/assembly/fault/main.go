// A nil pointer in assembly is a panic that can be recovered, and the traceback names the line.
//
// exit: 2
// stderr: recovered
// stderr: nil pointer dereference
// stderr: main.load(
// stderr: load.s:11
// stderr: main.go:22
package main

func load(p *int) int

func main() {
	func() {
		defer func() {
			if recover() != nil {
				println("recovered")
			}
		}()
		load(nil)
	}()
	load(nil)
}
