package p

var _ chan [1 << 16]byte // ERROR "channel element type too large"

type _ *[1 << 47][8]byte // ERROR "larger than address space"

var table [1 << 31]byte // ERROR "symbol too large"

type Endless interface{ Next() interface{ Endless } } // ERROR "anonymous interface refers to itself"
