package runtime

// The code that `ugoc jit` generates prints a function's results with println, between these two calls.

func startPrintingToOutput() {
	printlock()
	printDiversion = func(text string) { writeAll(1, text) }
}

func stopPrintingToOutput() {
	printDiversion = nil
	printunlock()
}

func textOfError(err error) string {
	if err == nil {
		return "<nil>"
	}
	return err.Error()
}
