package runtime

// throw ends the program because the runtime itself is in trouble.
//
//ugoc:noreturn
func throw(message string) {
	fatal(message)
}

// fatal ends the program because of a fault of its own that it may not recover from.
//
//ugoc:noreturn
func fatal(message string) {
	print("fatal error: ", message, "\n")
	exit(2)
}
