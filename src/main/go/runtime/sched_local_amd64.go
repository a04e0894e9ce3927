package runtime

// threadLocal is what %fs points to. The part before the goroutine belongs to the C library, if there is one.
// The minimal runtime needs the layout too, since it shares the assembly that calls C.
type threadLocal struct {
	self         *threadLocal
	_            [12]uintptr
	goroutine    *g
	checkedLimit uintptr
}
