// A deferred call with operands gets a wrapper, which passes its right to recover on.
package p

func report(code int, text string)

func guarded(text string) (failed bool) {
	defer report(1, text)
	defer func() { failed = recover() != nil }()
	return false
}
