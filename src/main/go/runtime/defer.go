package runtime

// panicState is the part of a goroutine that defer, panic and print work with. The zero value is ready.
type panicState struct {
	frames     *deferFrame // of the functions with defer statements, innermost first
	printDepth int         // how many print statements are under way
}

type deferRecord struct {
	next *deferRecord
	fn   func()
}

type deferFrame struct {
	link    *deferFrame
	pending *deferRecord
	resume  [22]uintptr
}
