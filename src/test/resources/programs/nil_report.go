// A nil dereference is reported as the signal that it is under gc, also after another panic has followed it.
//
// exit: 2
// stderr: panic: later
// stderr: [signal SIGSEGV: segmentation violation code=0x1 addr=0x0 pc=0x
package main

var nothing *int

func main() {
	defer func() { panic("later") }()
	*nothing = 1
}
