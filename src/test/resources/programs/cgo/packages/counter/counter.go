package counter

// static int step(void) { static int count; return ++count; }
import "C"

const Kind = "cgo"

func Next() int { return int(C.step()) }
